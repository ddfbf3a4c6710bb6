"""Links of placeholders, each kept with what is needed to undo it."""

from collections.abc import Collection, Mapping, Sequence

from tortoise.expressions import Subquery
from tortoise.functions import Count

from civbot import (
    Actor,
    Member,
    Refusal,
    Role,
    Text,
    Translator,
    add_placeholders,
    atomic,
    call,
    id_list,
    lock_guild,
    merge_members,
    record_change,
)
from civbot_game import Occupant, games_of, move_stays
from civbot_results import hookspecs
from civbot_results.models import Alias, Import, Link, Revision
from civbot_results.revisions import AS_JSON
from civbot_results.running import PLAYERS_CHANGED, stop_import

_ = Translator(__name__)


async def note_merge(old: Member, new: Member) -> None:
    """Runs while the games are still `old`'s."""
    aliases, earlier = Alias.filter(member_id=old.id), Link.filter(member_id=old.id)
    if old.user_id is None:
        stays = Occupant.filter(member_id=old.id).order_by()
        await Link.create(
            member_id=new.id,
            name=old.name,
            former_id=old.id,
            games=sorted({key for (key,) in await stays.values_list("seat__game_id")}),
            aliases=[key for (key,) in await aliases.values_list("id")],
            earlier=[key for (key,) in await earlier.values_list("id")],
        )
    await aliases.update(member_id=new.id)
    await earlier.update(member_id=new.id)
    await _rename_in(await Revision.filter(source__guild_id=old.guild_id), old.id, new.id)
    await stop_import(old.guild_id, PLAYERS_CHANGED)


async def _rename_in(revisions: list[Revision], old_id: int, new_id: int) -> None:
    for revision in revisions:
        if old_id in (game := AS_JSON.validate_json(revision.before)).places:
            game = game.with_members(lambda key: new_id if key == old_id else key)
            await Revision.filter(id=revision.id).update(before=AS_JSON.dump_json(game).decode())


async def note_games(guild_id: int, games: Mapping[tuple[str, str], Collection[int]]) -> None:
    """Games that came under a linked name, given by name and namesake, follow its undoing too."""
    links = await Link.filter(member__guild_id=guild_id)
    aliases = await Alias.filter(id__in=id_list(key for link in links for key in link.aliases))
    own = {alias.id: games.get((alias.folded_name, alias.namesake), ()) for alias in aliases}
    for link in links:
        if added := {game_id for key in link.aliases for game_id in own.get(key, ())}:
            await Link.filter(id=link.id).update(games=sorted({*link.games, *added}))


@atomic
async def link_many(actor: Actor, links: Mapping[int, int]) -> None:
    """Links or merges placeholders, by member ids: all of them or none."""
    gone: dict[int, int] = {}
    for old, new in links.items():
        while new in gone:
            new = gone[new]
        if old != new or links[old] == old:  # else two were each given as the other
            await merge_members(actor, old, new)
            gone[old] = new


@atomic
async def unlink(actor: Actor, link_id: int) -> Text:
    """Brings the placeholder back, with its games and its names in files."""
    actor.require(Role.MODERATOR)
    guild_id = actor.guild_id
    await lock_guild(guild_id)
    found = Link.filter(id=link_id if 0 < link_id < 2**31 else 0, member__guild_id=guild_id)
    if not (link := await found.select_related("member").first()):
        raise Refusal(_("There is no such link. It may have been undone already."))
    member, [placeholder] = link.member, await add_placeholders(guild_id, [link.name])
    games = await move_stays(guild_id, link.games, member.id, placeholder.id)
    revisions = await Revision.filter(game_id__in=id_list(link.games))
    await _rename_in(revisions, member.id, placeholder.id)
    aliases = Alias.filter(id__in=id_list(link.aliases), member_id=member.id)
    await aliases.update(member_id=placeholder.id)
    earlier = Link.filter(id__in=id_list(link.earlier), member_id=member.id)
    former = [link.former_id, *(each.former_id for each in await earlier)]
    await earlier.update(member_id=placeholder.id)
    for source in await Import.filter(guild_id=guild_id):
        if link.former_id in source.added:
            await Import.filter(id=source.id).update(added=[*source.added, placeholder.id])
    await link.delete()
    await call(None, hookspecs.link_undone, member, placeholder, former)
    await stop_import(guild_id, PLAYERS_CHANGED)
    await record_change(actor, "results.unlink", about=placeholder, games=games)
    return unlinked_text(placeholder.name, games)


def unlinked_text(name: str, games: int) -> Text:
    return _("The link is undone: {name}. Games given back: {n}.", name=name, n=games)


async def links_of(guild_id: int) -> Sequence[Link]:
    """Those that can be undone, the latest first."""
    return await Link.filter(member__guild_id=guild_id).select_related("member").order_by("-id")


async def game_counts(guild_id: int) -> dict[int, int]:
    """For each placeholder who has played, by member id."""
    stays = Occupant.filter(
        member__guild_id=guild_id,
        member__user_id__isnull=True,
        seat__game_id__in=Subquery(games_of(guild_id).values("id")),
    )
    counted = stays.order_by().annotate(games=Count("id")).group_by("member_id")
    return dict(await counted.values_list("member_id", "games"))
