"""Correcting a result: a preview, then a reason. The buttons' ids carry the correction."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from nextcord import ButtonStyle

from civbot import Actor, Refusal, Stale, Translator, Words, compose, joined
from civbot.discord import Button, Embed, Form, Handler, Input, Interaction, Post
from civbot_game.actions import corrections
from civbot_game.actions.corrections import Correction
from civbot_game.actions.ending import MAX_REASON
from civbot_game.cog.bans import named_nation
from civbot_game.labels import game_name
from civbot_game.models import Game, Mode, Victory
from civbot_game.nations import PREFIX
from civbot_game.places import (
    first_of_all,
    member_called,
    read_places,
    read_sides,
    read_team_places,
    seat_called,
)
from civbot_game.queries import get_game, listed_nations

_ = Translator(__name__)

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


async def typed_correction(
    game: Game,
    *,
    winner: str | None,
    victory: str | None,
    places: str | None,
    player: str | None,
    nation: str | None,
    quit: bool | None,
    sides: str | None,
) -> Correction:
    if sides:
        if player:  # a component's id has no room for both
            raise Refusal(_("Correct the sides first, and then the player."))
        return _with_sides(game, read_sides(game, sides), winner, victory, places)
    correction = Correction(Victory(victory) if victory else None, _places(game, winner, places))
    if nation is None and quit is None:
        return correction
    if player is None:
        raise Refusal(_("Say which player the nation or the quit mark is for."))
    member = member_called(game, player, game.everyone)  # who left is the likeliest quitter
    if nation is not None:
        key = named_nation(nation, await listed_nations(game))
        correction = replace(correction, nations={game.stays_of(member)[0].seat_id: key})
    return correction if quit is None else replace(correction, quits={member.id: quit})


def _with_sides(
    game: Game, sides: dict[int, int], winner: str | None, victory: str | None, places: str | None
) -> Correction:
    """The places are read as those of the new sides, which this copy of the game is given."""
    corrections.regroup(game, sides)
    if winner and not places:
        stated = {seat_called(game, winner).id: 1}
    else:
        stated = _places(game, winner, places) or {}
    return Correction(Victory(victory) if victory else None, stated or None, sides=sides)


def _places(game: Game, winner: str | None, places: str | None) -> dict[int, int] | None:
    if game.mode is Mode.TEAMS and not game.sides:
        if winner:
            raise Refusal(_("For a team game give the places from the first down: `1=2, 3=4`."))
        return read_team_places(game, places) if places else None
    seat = seat_called(game, winner.strip()) if winner else first_of_all(game, places or "")
    seat = seat or next(iter(game.winners), None)
    if seat and places:
        return read_places(game, seat, places)
    if places:
        raise Refusal(_("A game has exactly one winner."))
    return corrections.places_with_winner(game, seat) if seat and winner else None


async def suggest_players(interaction: Interaction, game: Game, typed: str, past: bool) -> None:
    choices = [(game.name_of(m), f"#{m.id}") for m in (game.everyone if past else game.players)]
    await interaction.suggest(each for each in choices if typed.casefold() in each[0].casefold())


def _packed(game: Game, correction: Correction) -> str:
    """Short enough for a component's id: one digit for each seat's place."""
    places, sides = correction.places, correction.sides
    return ";".join(
        [
            correction.victory or "",
            "".join(DIGITS[places.get(seat.id, 0)] for seat in game.seats) if places else "",
            ",".join(f"{k}={key.removeprefix(PREFIX)}" for k, key in correction.nations.items()),
            ",".join(f"{key}={quit:d}" for key, quit in correction.quits.items()),
            "" if correction.voided is None else f"{correction.voided:d}",
            *(["".join(DIGITS[sides[seat.id]] for seat in game.seats)] if sides else []),
        ]
    )


def _unpacked(game: Game, packed: str) -> Correction:
    victory, digits, nations, quits, voided, *sides = packed.split(";")
    places = zip(game.seats, map(DIGITS.index, digits), strict=False)
    return Correction(
        Victory(victory) if victory else None,
        {seat.id: place for seat, place in places if place} if digits else None,
        {seat_id: PREFIX + key for seat_id, key in _pairs(nations)},
        {member_id: flag == "1" for member_id, flag in _pairs(quits)},
        voided == "1" if voided else None,
        sides={s.id: DIGITS.index(n) for s, n in zip(game.seats, "".join(sides), strict=False)},
    )


def _pairs(packed: str) -> list[tuple[int, str]]:
    pairs = (pair.partition("=") for pair in packed.split(",") if pair)
    return [(int(key), value) for key, _equals, value in pairs]


async def propose(interaction: Interaction, game: Game, correction: Correction) -> None:
    await interaction.reply(await _preview(game, interaction.actor, correction))


async def _preview(game: Game, actor: Actor, correction: Correction, note: Words = "") -> Post:
    preview = await corrections.preview_correction(game.id, actor, correction)
    go_on = f"game:correct:{game.id}:{_packed(game, correction)}"
    buttons = [
        Button(_("Give a reason and apply"), go_on, ButtonStyle.danger, seen=preview.seen),
        Button(_("Leave it as it is"), "game:dismiss"),
    ]
    title = compose("{game} · {what}", game=game_name(game), what=_("Correction"))
    text = joined("\n\n", [preview.differences, *preview.effects])
    return Post(note, Embed(title, text), [buttons])


@asynccontextmanager
async def _as_previewed(interaction: Interaction, game_id: int, packed: str) -> AsyncIterator[Game]:
    """If the game has changed since the preview, shows a fresh one in its place."""
    actor = interaction.actor
    game = await get_game(actor.guild_id, game_id)
    try:
        yield game
    except Stale as stale:
        await interaction.update(await _preview(game, actor, _unpacked(game, packed), stale.reason))


async def ask_reason(interaction: Interaction, game_id: int, packed: str) -> None:
    async with _as_previewed(interaction, game_id, packed) as game:
        corrections.require_correctable(game, interaction.actor)
        reason = Input(_("Reason; everyone will see it"), "reason", max_length=MAX_REASON)
        form_id = f"game:corrected:{game_id}:{packed}"
        await interaction.ask(Form(_("Correction"), form_id, [reason], interaction.actor.seen))


async def apply(interaction: Interaction, game_id: int, packed: str) -> None:
    async with _as_previewed(interaction, game_id, packed) as game:
        reason = interaction.fields["reason"]
        await corrections.correct(game_id, interaction.actor, _unpacked(game, packed), reason)
        await interaction.update(_("{game}: the correction is saved.", game=game_name(game)))


HANDLERS: dict[str, Handler] = {"correct": ask_reason, "corrected": apply}
