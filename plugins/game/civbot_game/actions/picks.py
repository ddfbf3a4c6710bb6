"""Which nation each seat plays."""

from collections.abc import Mapping

from civbot import Actor, Refusal, Translator
from civbot_game.actions.change import game_action, require_participant_or_moderator
from civbot_game.journal import record
from civbot_game.models import Game, Status
from civbot_game.queries import get_seat, nation_choices

_ = Translator(__name__)


@game_action(Status.ONGOING)
async def pick_nations(
    game: Game, actor: Actor, picks: Mapping[int, str | None], *, take_over: bool = False
) -> None:
    """Sets or clears picks by seat id, all or none.

    A nation that another seat has picked is refused, or with `take_over` taken from it.
    """
    require_participant_or_moderator(game, actor)
    choices = await nation_choices(game)
    wanted = {seat.id: seat.picked for seat in game.seats}
    for seat_id, key in picks.items():
        seat = get_seat(game, seat_id)
        if key is not None and key not in choices[seat_id]:
            raise Refusal(_("This nation can no longer be picked for this seat."))
        for other in game.seats:
            if key is None or other is seat or key == seat.picked:
                continue
            if other.from_save == key:
                raise Refusal(
                    _("The save gives this nation to {player}.", player=other.player.name)
                )
            if picks.get(other.id, other.picked) == key:
                if not take_over or other.id in picks:
                    raise Refusal(_("Another seat has just taken this nation."))
                wanted[other.id] = None
        wanted[seat_id] = key
    await _store(game, actor, wanted)


@game_action(Status.ONGOING)
async def free_nation(game: Game, actor: Actor, key: str) -> None:
    """Takes a nation from whoever has picked it."""
    require_participant_or_moderator(game, actor)
    await _store(game, actor, {s.id: None if s.picked == key else s.picked for s in game.seats})


async def _store(game: Game, actor: Actor, picks: Mapping[int, str | None]) -> None:
    for seat in game.seats:
        if seat.picked != (key := picks[seat.id]):
            seat.picked = key
            await seat.save()
            await record(game, actor, "picked", [seat.player], nations=[key] if key else [])


async def clear_picks(game: Game) -> None:
    """For a plugin's own action on a locked game."""
    for seat in game.seats:
        seat.picked = None
        await seat.save()


async def set_save_nations(game: Game, nations: Mapping[int, str]) -> None:
    """Replaces what a save says about a locked game's seats, by seat id.

    The save wins, so a pick that it gives to another seat is dropped.
    """
    for seat in game.seats:
        seat.from_save = nations.get(seat.id)
        if seat.from_save is None and seat.picked in nations.values():
            seat.picked = None
        await seat.save()
