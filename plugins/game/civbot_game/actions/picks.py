"""Which nation each seat plays."""

from collections.abc import Mapping
from functools import partial

from civbot import Actor, Refusal, Translator, call, edited, require_unchanged, save_rows
from civbot_game import hookspecs
from civbot_game.actions.change import game_action, require_participant_or_moderator
from civbot_game.journal import record
from civbot_game.models import Game, Seat, Status
from civbot_game.nations import nation
from civbot_game.queries import get_seat, nation_choices
from civbot_game.shown import line_up_text, picks_of, require_line_up

_ = Translator(__name__)

type Picks = Mapping[int, str | None]  # by seat id


@game_action(Status.ONGOING)
async def pick_nations(game: Game, actor: Actor, picks: Picks, *, take_over: bool = False) -> None:
    """Sets or clears picks by seat id, all or none.

    A nation that another seat has picked is refused, or with `take_over` taken from it.
    With a `picks_version`, only those picks count that differ from what the actor saw.
    """
    await set_picks(game, actor, picks, take_over=take_over)


async def set_picks(game: Game, actor: Actor, picks: Picks, *, take_over: bool = False) -> None:
    """`pick_nations`, for a plugin's own action on a locked game."""
    require_participant_or_moderator(game, actor)
    require_line_up(game, actor)
    before, now = picks_of(game), partial(line_up_text, game)
    picks = edited(actor, before, picks, now)
    choices, wanted = await nation_choices(game), dict(before)
    for seat_id, key in picks.items():
        seat = get_seat(game, seat_id)
        if key == seat.picked:
            continue
        if key != seat.from_save:
            require_own_choice(seat)
        if key is not None and key not in choices[seat_id]:
            await call(game.guild_id, hookspecs.pick_refusing, game, seat)
            raise Refusal(_("This nation can no longer be picked for this seat."))
        for other in game.seats:
            if key is None or other is seat or game.mirror:
                continue
            if other.from_save == key:
                raise Refusal(
                    _("The save gives this nation to {player}.", player=other.player.name)
                )
            if picks.get(other.id, other.picked) == key:
                if not take_over or other.id in picks:
                    raise Refusal(_("Another seat has just taken this nation."))
                require_unchanged(actor, before, [other.id], now)
                wanted[other.id] = None
        wanted[seat_id] = key
    await _store(game, actor, wanted)


@game_action(Status.ONGOING)
async def free_nation(game: Game, actor: Actor, key: str) -> None:
    """Takes a nation from whoever has it."""
    holders = [seat for seat in game.seats if key in (seat.picked, seat.from_save)]
    require_unchanged(actor, picks_of(game), [seat.id for seat in holders], line_up_text(game))
    for seat in holders:
        require_own_choice(seat)
    await set_picks(game, actor, {seat.id: None for seat in holders})


def require_own_choice(seat: Seat) -> None:
    if seat.from_save:
        raise Refusal(
            _(
                "The save decides the nations now. {player}: {nation}. "
                "If that is wrong, use “Match players”.",
                player=seat.player.name,
                nation=nation(seat.from_save).name,
            )
        )


async def _store(game: Game, actor: Actor, picks: Picks) -> None:
    changed = [seat for seat in game.seats if seat.picked != picks[seat.id]]
    for seat in changed:
        seat.picked, seat.set_aside = picks[seat.id], None
    await save_rows(changed, "picked", "set_aside")
    if len(changed) == 1:
        keys = [seat.picked for seat in changed if seat.picked]
        await record(game, actor, "picked", [changed[0].player], nations=keys)
    elif changed:  # one entry, so that the thread gets one message
        players = [seat.player for seat in changed]
        await record(game, actor, "assigned", players, nations=[seat.picked for seat in changed])


async def clear_picks(game: Game) -> None:
    """Clears every seat's pick, inside a plugin's own action on the game."""
    for seat in game.seats:
        seat.picked = seat.set_aside = None
    await save_rows(list(game.seats), "picked", "set_aside")


async def fill_picks(game: Game, picks: Mapping[int, str]) -> None:
    """Gives seats without a pick these nations, by seat id, unless another seat has them.

    It is for what a plugin's own action decides: no rights are checked, and nothing is recorded.
    """
    for seat in game.seats:
        if seat.picked is None and (key := picks.get(seat.id)) and key not in game.taken_from(seat):
            seat.picked, seat.set_aside = key, None
            await seat.save()
