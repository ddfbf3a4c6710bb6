"""A blind draft. Until the reveal, no seat and no journal has its picks for anything to show."""

from datetime import UTC, datetime

from civbot import Actor, Refusal, Translator, cancel_timer, emit_later
from civbot_draft import hookspecs
from civbot_draft.actions.deals import give_chosen
from civbot_draft.models import Deal, SecretPick
from civbot_draft.queries import (
    barred_by_others,
    blind_time,
    current_deal,
    lacked_nations,
    picks_due,
    require_round,
    secret_picks,
)
from civbot_game import (
    Game,
    Seat,
    Status,
    change_game,
    game_action,
    new_seed,
    record,
    require_participant,
    require_seat,
)

_ = Translator(__name__)

REVEALED = _("The picks have been revealed, so they can no longer be changed.")


@game_action(Status.ONGOING)
async def pick_in_secret(game: Game, actor: Actor, round: int, key: str) -> SecretPick:
    """Sets or replaces the actor's own pick. The last one to come in reveals them all."""
    require_participant(game, actor)
    seat, deal = require_seat(game, actor.member), await require_round(game, round)
    if not deal.is_secret:
        raise Refusal(REVEALED)
    if key not in deal.hand(seat) or (await barred_by_others(game, {key}))[seat.id]:
        raise Refusal(_("This nation can no longer be picked for this seat."))
    pick = await _store(deal, seat, key, new_seed())
    picks = await secret_picks(game, deal)
    if all(each.nation or each.id in picks for each in game.seats):
        await cancel_timer(game.guild_id, hookspecs.on_picks_due, game.id)
        await _reveal(game, deal, picks)
    return pick


async def watch_picks(game: Game) -> None:
    """A pause can end at any moment, so the timer never sleeps longer than the time for picks."""
    if due := await picks_due(game, await current_deal(game)):
        now = datetime.now(UTC)
        if due <= now:
            await change_game(game.guild_id, game.id, _end_if_due)
        else:
            wake = min(due, now + await blind_time(game))
            await emit_later(wake, game.guild_id, hookspecs.on_picks_due, game.id)


async def _end_if_due(game: Game) -> None:
    """In a cancelled game too, which could otherwise be restored with no deadline."""
    deal = await current_deal(game)
    if deal and (due := await picks_due(game, deal)) and due <= datetime.now(UTC):
        await _reveal(game, deal, await secret_picks(game, deal))
    else:  # it was paused just now
        await watch_picks(game)


async def _reveal(game: Game, deal: Deal, picks: dict[int, SecretPick]) -> None:
    silent = [seat for seat in game.seats if seat.id not in picks]
    lacked = await lacked_nations([seat.player for seat in silent])
    barred = await barred_by_others(game, {key for hand in deal.hands for key in hand})
    for seat, own in zip(silent, lacked, strict=True):
        playable = [key for key in deal.hand(seat) if key not in own | barred[seat.id]]
        picks[seat.id] = await _store(deal, seat, (playable or deal.hand(seat))[0], salt="")
    deal.chosen = [picks[seat.id].nation for seat in game.seats]
    await deal.save()
    # The others have a nation from a save, or from a time when the draft was switched off.
    waiting = [seat for seat in game.seats if not seat.nation]
    await give_chosen(game, deal)
    if given := [seat for seat in waiting if seat.nation]:
        game.changed_at = datetime.now(UTC)
        await record(
            game,
            None,
            "revealed",
            [seat.player for seat in given],
            tell=game.status is Status.ONGOING,
            nations=[seat.nation for seat in given],
            silent=[seat in silent for seat in given],
        )


async def _store(deal: Deal, seat: Seat, key: str, salt: str) -> SecretPick:
    facts = {"stay_id": seat.occupant.id, "nation": key, "salt": salt}
    pick, _is_new = await SecretPick.update_or_create(
        facts, game_id=deal.game_id, round=deal.round, position=seat.position
    )
    return pick
