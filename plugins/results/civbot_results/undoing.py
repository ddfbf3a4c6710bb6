"""Takes back a server's latest import."""

from collections.abc import Iterable
from dataclasses import dataclass

from civbot import (
    Actor,
    Refusal,
    Role,
    Text,
    Translator,
    atomic,
    call,
    id_list,
    joined,
    lock_guild,
    record_change,
    remove_unused,
    require_seen,
)
from civbot_game import Game, named_in_corrections, overruled, revise_games, unstage_games
from civbot_results import hookspecs
from civbot_results.links import unlink
from civbot_results.models import Alias, Import, Link, Origin, Revision, Unheard
from civbot_results.revisions import AS_JSON, numbers_of
from civbot_results.running import alone

_ = Translator(__name__)


@dataclass(frozen=True)
class Undo:
    """What undoing an import does."""

    source: Import
    game_ids: list[int]
    corrected: list[int]  # the numbers of those that a moderator has corrected since
    revisions: list[Revision]
    standing: list[int]  # the numbers of games that it changed, and a moderator after it
    links: list[Link]

    @property
    def facts(self) -> object:
        return [self.source.id, self.corrected, self.standing, [link.id for link in self.links]]

    @property
    def lines(self) -> list[Text]:
        when = f"{self.source.at:%F %R} UTC"
        lines = [_("The latest import: {when}.", when=when)]
        if n := len(self.game_ids):
            lines.append(_("Games to delete: {n}.", n=n))
        if self.corrected:
            games = numbers_of(self.corrected)
            lines.append(_("Moderators' corrections go with these games: {games}.", games=games))
        if n := len(self.revisions):
            lines.append(_("Games that get their earlier result back: {n}.", n=n))
        if self.standing:
            games = numbers_of(self.standing)
            lines.append(_("These stay as a moderator has corrected them: {games}.", games=games))
        if n := len(self.links):
            lines.append(_("Links of players to undo: {n}.", n=n))
        rest = _(
            "The players, seasons and opening ratings that it added go too, unless something else "
            "needs them. Ratings are worked out again."
        )
        return [*lines, rest]


def undone_text(games: int, corrected: int) -> Text:
    restored = _("Games that got their earlier result back: {n}.", n=corrected)
    return joined(
        " ",
        [_("The import is undone. Games deleted: {n}.", n=games), restored if corrected else None],
    )


async def latest_undo(guild_id: int) -> Undo | None:
    if not (source := await Import.filter(guild_id=guild_id).order_by("-id").first()):
        return None
    game_ids = [key for (key,) in await Origin.filter(import_id=source.id).values_list("game_id")]
    revisions = await Revision.filter(source=source)
    corrections = await overruled(each.game_id for each in revisions)
    since = {key for key, own in corrections.items() if any(e.at >= source.at for e in own)}
    return Undo(
        source,
        game_ids,
        await _numbers(await overruled(game_ids)),
        [each for each in revisions if each.game_id not in since],
        await _numbers(since),
        await Link.filter(import_id=source.id).order_by("-id"),
    )


async def _numbers(game_ids: Iterable[int]) -> list[int]:
    return sorted(n for (n,) in await Game.filter(id__in=id_list(game_ids)).values_list("number"))


async def require_undo(guild_id: int) -> Undo:
    if undo := await latest_undo(guild_id):
        return undo
    if await Origin.exists(game__guild_id=guild_id):
        raise Refusal(_("Version 0.1.0 kept no record of its imports, so they cannot be undone."))
    raise Refusal(_("This server has no import to undo."))


async def undo_import(actor: Actor) -> Undo:
    """Takes back the latest import that still stands: all of it, or nothing."""
    actor.require(Role.ADMIN)
    await require_undo(actor.guild_id)
    async with alone(actor.guild_id):  # which ends by deleting the unstaged games in batches
        return await _undo(actor)


@atomic
async def _undo(actor: Actor) -> Undo:
    guild_id = actor.guild_id
    await lock_guild(guild_id)
    undo = await require_undo(guild_id)
    source = undo.source
    require_seen(actor, undo.facts, undo.lines[0])
    await Origin.filter(import_id=source.id).delete()
    await unstage_games(guild_id, undo.game_ids)
    await _revert(guild_id, undo.revisions)
    for link in undo.links:
        await unlink(actor, link.id)
    # A moderator's links stay, so that the mended file finds the same members.
    linked = [key for link in await Link.filter(member__guild_id=guild_id) for key in link.aliases]
    await Alias.filter(import_id=source.id).exclude(id__in=id_list(linked)).delete()
    await Unheard.filter(import_id=source.id).delete()
    added = sorted(set(source.added) - await named_in_corrections(guild_id))
    await call(None, hookspecs.import_undone, guild_id, source.id, added)
    await source.delete()
    await remove_unused(guild_id, added, despite=(Alias, Link))
    await record_change(
        actor, "results.undo", games=len(undo.game_ids), corrected=len(undo.revisions)
    )
    return undo


async def _revert(guild_id: int, revisions: list[Revision]) -> None:
    games = {}
    for each in revisions:
        game = AS_JSON.validate_json(each.before)
        seats = [{stay.member_id for stay in seat.stays} for seat in game.seats]
        if sum(map(len, seats)) == len(game.places):  # else two of its players were merged since
            games[each.game_id] = game
            await Origin.filter(game_id=each.game_id).update(day=each.day, clock=each.clock)
    await revise_games(guild_id, games)
