"""No earlier copy of the league brings a forgotten player back."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest

from civbot import (
    Config,
    Member,
    add_placeholders,
    bot_actor,
    current_app,
    forget_person,
    load,
    merge_members,
    open_database,
    remember_member,
)
from civbot.db.copies import copy_name, copy_sqlite
from civbot_operations.backup.restoring import restore
from civbot_operations.backup.taking import back_up
from civbot_operations.models import Forgetting
from civbot_sandbox.testing import visitor
from civbot_webui.models import Session
from tests.evening import closed
from tests.operations.owning import everything, refusal
from tests.privacy.traces import files, forget, naming, pages, tables

on_sqlite = pytest.mark.parametrize("database_url", [""])
ACCOUNT, EARLIER_ACCOUNT = 123456789012345678, 987654321098765432


@pytest.fixture
async def archive(config, tmp_path):
    async with open_database(load(config)):
        await remember_member(7, 1, "Orion")
        await remember_member(7, ACCOUNT, "Їжак")
        await remember_member(7, EARLIER_ACCOUNT, "Hedgehog")
        await add_placeholders(7, ["Їжачок", "Ann"])
        await remember_member(8, ACCOUNT, "Їжак elsewhere")
    await back_up(load(config), tmp_path / "league.zip")
    return tmp_path / "league.zip"


async def forget_named(config, name, *merged):
    async with open_database(load(config)):
        member = await Member.get(name=name)
        for each in merged:
            await merge_members(bot_actor(7), (await Member.get(name=each)).id, member.id)
        await forget_person(member.user_id, [member])


async def remembered(config):
    rows, _files = await everything(config)
    return {row["name"] for row in rows["core_member"] if not row["forgotten"]}


EVERYONE = {"Orion", "Їжак", "Hedgehog", "Їжачок", "Ann", "Їжак elsewhere"}


@pytest.mark.slow
async def test_a_restored_league_forgets_the_player_again_everywhere(league, tmp_path):
    hedgehog = league.guild.add_member("Їжак")
    await closed(league, [hedgehog, league.players[0]])
    await league.stop()
    await back_up(current_app(), archive := tmp_path.with_name(f"{tmp_path.name}.zip"))
    await league.start()
    await forget(hedgehog)
    await league.stop()
    await restore(current_app(), archive, overwrite=True)
    await league.start()
    await league.wait(hours=1)
    places = await tables() | await pages(league) | files(league)
    assert "Anonymous 1" in places["/games/1"]
    assert naming(places, ["Їжак", hedgehog.id]) == {}


@pytest.mark.parametrize("name", ["Їжак", "Ann"])
async def test_only_that_player_on_that_server_is_forgotten_again(config, archive, name):
    await forget_named(config, name)
    await restore(load(config), archive, overwrite=True)
    assert await remembered(config) == EVERYONE - {name}


async def test_so_are_those_who_were_merged_into_them_after_the_backup(config, archive):
    await forget_named(config, "Їжак", "Hedgehog", "Їжачок")
    await restore(load(config), archive, overwrite=True)
    assert await remembered(config) == {"Orion", "Ann", "Їжак elsewhere"}


async def test_someone_who_came_back_is_not_forgotten_unasked(config, archive, tmp_path):
    await forget_named(config, "Їжак")
    async with open_database(load(config)):
        await remember_member(7, ACCOUNT, "Їжак again")
    restored = await restore(load(config), archive, overwrite=True)
    await restore(load(config), restored.copies[0], overwrite=True)
    assert await remembered(config) == EVERYONE - {"Їжак"} | {"Їжак again"}


async def test_it_holds_when_the_database_is_lost(config, archive, tmp_path):
    await forget_named(config, "Їжак")
    fresh = Config(
        data_dir=config.data_dir,
        database={"url": f"sqlite://{tmp_path}/new.db"},
        plugins=config.plugins,
    )
    await restore(load(fresh), archive)
    assert await remembered(fresh) == EVERYONE - {"Їжак"}


async def test_a_later_backup_carries_it_to_another_machine(config, archive, tmp_path):
    await forget_named(config, "Їжак")
    await back_up(load(config), tmp_path / "later.zip")
    other = Config(data_dir=tmp_path / "other", plugins=config.plugins)
    await restore(load(other), tmp_path / "later.zip")
    (other.data_dir / "civbot.sqlite3").unlink()
    await restore(load(other), archive)
    assert await remembered(other) == EVERYONE - {"Їжак"}


async def as_an_older_version_forgets(config, name):
    await forget_named(config, name)
    async with open_database(load(config)):
        await Forgetting.all().delete()
    shutil.rmtree(config.data_dir / "operations")


async def test_it_holds_for_someone_whom_an_older_version_forgot(config, archive):
    await as_an_older_version_forgets(config, "Їжак")
    await restore(load(config), archive, overwrite=True)
    assert await remembered(config) == EVERYONE - {"Їжак"}


async def test_a_stranger_in_the_same_row_of_another_league_stays(config, archive, tmp_path):
    other = Config(data_dir=tmp_path / "other", plugins=config.plugins)
    async with open_database(load(other)):
        await remember_member(7, 21, "Vega")
        await remember_member(7, 22, "Lyra")
    await as_an_older_version_forgets(other, "Lyra")
    await restore(load(other), archive, overwrite=True)
    assert await remembered(other) == EVERYONE


@on_sqlite
async def test_a_copy_that_is_put_back_by_hand_forgets_at_the_next_start(config, archive, release):
    await release()
    await forget_named(config, "Їжак")  # which first upgrades the database
    [copy] = config.data_dir.glob("*.before-*")
    copy.replace(config.data_dir / "civbot.sqlite3")
    assert await remembered(config) == EVERYONE - {"Їжак"}
    async with open_database(load(config)):
        await remember_member(7, ACCOUNT, "Їжак again")
    assert "Їжак again" in await remembered(config)


async def test_a_damaged_note_is_named(config, archive):
    await forget_named(config, "Їжак")
    [note] = (config.data_dir / "operations" / "forgotten").iterdir()
    note.with_name("0.json").write_text("{")
    assert "0.json is damaged" in await refusal(everything(config))


@on_sqlite
async def test_a_copy_holds_no_session_and_lives_a_week(league):
    async with visitor(league, league.players[0]):
        key = (await Session.get()).key
    file = league.data_dir / "civbot.sqlite3"
    copy_sqlite(file, copy := copy_name(file))
    assert key.encode() not in copy.read_bytes()
    assert await Session.exists()
    older = file.with_name(
        f"{file.name}.before-{datetime.now(UTC) - timedelta(days=3):%Y%m%d-%H%M%S}"
    )
    owners = file.with_name(f"{file.name}.before-the-final")
    for each in (older, owners):
        each.touch()
    await league.wait(days=6)
    assert set(league.data_dir.glob("*.before-*")) == {copy, owners}
    await league.wait(days=2)
    assert set(league.data_dir.glob("*.before-*")) == {owners}
