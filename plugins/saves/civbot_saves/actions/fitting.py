"""Whether a readable save may become a game's."""

from collections.abc import Iterable

from civ5save import Save
from civbot import Actor, Text, Translator, compose, joined, select_one
from civbot_game import Game, Status, bans_in, change_game, game_name, in_alphabet_order, nation
from civbot_saves.actions.attaching import detach_locked
from civbot_saves.answers import Declined, Verdict
from civbot_saves.identities import is_same_game, saves_of_same_game
from civbot_saves.matching import contradicts, is_recognised
from civbot_saves.models import AttachedSave, SteamLink, Upload
from civbot_saves.queries import known_steam_ids

_ = Translator(__name__)


async def require_fit(
    game: Game, actor: Actor, save: Save, digest: str, current: AttachedSave | None
) -> None:
    if await select_one(Upload, "game_id = $1 AND digest = $2", game.id, digest):
        is_current = current is not None and current.upload.digest == digest
        text = _("This file has been uploaded before.")
        raise Declined(Verdict.DUPLICATE, text, is_attached=is_current)
    if not save.people:
        advice = _(
            "This file has no players yet, like the autosave from a game's very start. "
            "Send a later save, best of all one from after the end."
        )
        raise Declined(Verdict.NOT_ATTACHED, advice)
    await _claim(game, actor, save, digest)
    await _require_same_table(game, save, current)
    if current:
        _require_newer(save, current)


async def is_evident(game: Game, save: Save, current: AttachedSave | None) -> bool:
    """Whether it is this game's save, so that nobody needs to be asked."""
    if current and is_same_game(save, current):
        return True
    known = await known_steam_ids(game.guild_id)
    return is_recognised(game, save.people, known) and not contradicts(game, save.people, known)


async def _claim(game: Game, actor: Actor, save: Save, digest: str) -> None:
    """One played game has one number. A rehost takes it over from the cancelled game."""

    async def release(other: Game) -> None:
        if other.status is not Status.CANCELLED:
            text = _("This save is of another game: {game}.", game=game_name(other))
            raise Declined(Verdict.NOT_ATTACHED, text)
        await SteamLink.filter(from_game=other.id).update(from_game=None)  # no match was wrong
        await detach_locked(other, actor, holder)

    for holder in await saves_of_same_game(game.guild_id, save, digest):
        if holder.game_id != game.id:
            await change_game(game.guild_id, holder.game_id, release)


async def _require_same_table(game: Game, save: Save, current: AttachedSave | None) -> None:
    if len(save.people) != len(game.seats):
        why = _(
            "People in the file: {found}. Seats in the game: {expected}.",
            found=len(save.people),
            expected=len(game.seats),
        )
    elif current and is_same_game(save, current) is False:
        why = _(
            "The attached save has another map. If the game was started again, "
            "whoever sent that save or a moderator can detach it."
        )
    else:
        return
    lines = [_("The players or nations in the file differ from this game's."), why]
    comparison = await found_and_expected(game, people_in(save))
    raise Declined(Verdict.MISFIT, joined("\n", [*lines, comparison]))


def people_in(save: Save) -> list[list[str]]:
    return [[p.nickname.replace("\0", ""), p.nation.replace("\0", "")] for p in save.people]


async def found_and_expected(game: Game, people: list[list[str]]) -> Text:
    expected = ((game.name_of(seat.player), seat.nation) for seat in game.seats)
    banned = in_alphabet_order((await bans_in(game)).keys() & {key for _name, key in people})
    lines = [
        _("In the file: {people}", people=_listed((name, key) for name, key in people)),
        _("In the game: {people}", people=_listed(expected)),
    ]
    if banned:
        names = joined(", ", (each.name for each in banned))
        lines.append(_("Banned in this game, but in the file: {nations}", nations=names))
    return joined("\n", lines)


def _listed(people: Iterable[tuple[str, str | None]]) -> Text:
    def one(name: str, key: str | None) -> Text:
        if name and key:
            return compose("{name} ({nation})", name=name, nation=nation(key).name)
        return joined("", [name, nation(key).name if key else None])

    return joined(", ", (one(name, key) for name, key in people))


def _require_newer(save: Save, current: AttachedSave) -> None:
    if save.turn < current.turn:
        text = _(
            "This is turn {turn}, and the game already has a later save, of turn {attached}.",
            turn=save.turn,
            attached=current.turn,
        )
        raise Declined(Verdict.NOT_ATTACHED, text)
    if save.turn == current.turn and current.victory and not save.result:
        text = _("The attached save is of the same turn, and it also has the result.")
        raise Declined(Verdict.NOT_ATTACHED, text)
