from datetime import UTC, datetime

import pytest

from civbot import (
    Config,
    Guild,
    Member,
    ServerEntry,
    create_row,
    id_list,
    load,
    none_of,
    open_database,
    save_rows,
    select,
    select_along,
    select_joined,
)

MANY = range(2, 300_000)  # more values than either engine takes in one query


@pytest.fixture(autouse=True)
async def members(tmp_path, database_url):
    async with open_database(load(Config(data_dir=tmp_path, database={"url": database_url}))):
        await Guild.create(id=2**60, settings={"core": {"language": "uk"}})
        for name in ("Ann", "Bob", "Cat"):
            await Member.create(guild_id=2**60, name=name, folded_name=name.lower())
        yield


async def names(members):
    return await members.order_by("id").values_list("name", flat=True)


async def test_a_list_of_ids_may_have_any_length():
    assert await names(Member.filter(id__in=id_list(MANY), forgotten=False)) == ["Bob", "Cat"]
    assert await names(Member.exclude(id__in=id_list(MANY))) == ["Ann"]
    assert await names(Member.filter(id__in=id_list([]))) == []
    assert await Member.filter(guild_id__in=id_list([2**60])).count() == 3


@pytest.mark.parametrize(("ids", "left"), [(MANY, ["Ann"]), ([], ["Ann", "Bob", "Cat"])])
async def test_written_out_sql_leaves_out_any_number_of_ids(ids, left):
    values = [2**60]
    condition = f"guild_id = $1 AND {none_of('id', ids, values)} ORDER BY id"
    assert [member.name for member in await select(Member, condition, *values)] == left


async def test_a_list_of_ids_serves_updates_and_deletions_too():
    assert await Member.filter(id__in=id_list(MANY)).update(name="Dan") == 2
    assert await names(Member.all()) == ["Ann", "Dan", "Dan"]
    await Member.filter(id__in=id_list(MANY)).delete()
    assert await names(Member.all()) == ["Ann"]


def cells(instance):
    values = {name: getattr(instance, name) for name in instance._meta.fields_db_projection}
    return {name: (type(value), value) for name, value in values.items()}


async def test_written_out_sql_gives_the_instances_that_tortoise_would():
    [guild] = await select(Guild, "id = $1", 2**60)
    assert cells(guild) == cells(await Guild.get())
    source = "core_guild LEFT JOIN core_member ON core_member.name = $1"
    [(_guild, ann)] = await select_joined((Guild, Member), source, "Ann")
    assert vars(ann) == vars(await Member.get(name="Ann"))
    assert await select_joined((Guild, Member), source, "Nobody") == [[guild, None]]

    guild.name = "Renamed"
    await guild.save()
    assert await Guild.all().values_list("id", "name") == [(2**60, "Renamed")]


async def test_rows_that_come_along_are_those_that_a_query_of_their_own_gives():
    details = {"text": 'Ґ "quoted"', "list": [1, None]}
    at = datetime(2026, 3, 1, 12, 30, 5, 123456, UTC)
    await ServerEntry.create(guild_id=2**60, at=at, kind="[1]", actor_id=1, details=details)
    related = (
        ((ServerEntry, Member), "core_journal JOIN core_member ON core_member.id = actor_id"),
        ((Member,), "core_member WHERE guild_id <> core_guild.id"),
    )
    [(guild, ([(entry, ann)], nobody))] = await select_along(Guild, related, "id = $1", 2**60)
    assert cells(guild) == cells(await Guild.get())
    assert cells(entry) == cells(await ServerEntry.get())
    assert (cells(ann), nobody) == (cells(await Member.get(name="Ann")), [])


async def test_a_row_is_written_as_tortoise_would_write_it():
    at = datetime(2026, 3, 1, 12, 30, 5, 123456, UTC)
    values = {"guild_id": 2**60, "at": at, "kind": "a", "actor_id": 1, "details": {"Ґ": [None]}}
    ours, theirs = await create_row(ServerEntry, **values), await ServerEntry.create(**values)
    stored = await ServerEntry.get(id=ours.id, at=at)
    assert cells(ours) == cells(stored) == cells(theirs) | {"id": (int, ours.id)}


@pytest.mark.parametrize("count", [0, 1, 3])
async def test_rows_are_saved_whole_or_by_the_columns_named(count):
    members = (await Member.all().order_by("id"))[:count]
    for member in members:
        member.name, member.forgotten = f"New {member.id}", True
    await save_rows(members, "name")
    assert await names(Member.filter(name__startswith="New")) == [each.name for each in members]
    assert not await Member.exists(forgotten=True)
    await save_rows(members)
    stored = await Member.filter(forgotten=True).order_by("id")
    assert list(map(cells, stored)) == list(map(cells, members))
