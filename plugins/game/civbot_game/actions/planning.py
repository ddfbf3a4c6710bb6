"""Moving a locked game's play to another time, or back to its first turn."""

from datetime import UTC, datetime

from civbot import Actor, call
from civbot_game import hookspecs
from civbot_game.actions.picks import clear_picks, fill_picks
from civbot_game.models import Game, Occupant
from civbot_game.queries import nation_choices


def plan_for(game: Game, moment: datetime) -> None:
    """Until then a lobby is not idle, and a started game is paused. Call it in a game action.

    The 48 hours to "No result" count from that moment. For a lobby with no host, such as a
    tournament's, it is shown as the time to start by.
    """
    game.planned_for = moment.astimezone(UTC)


async def rewind(game: Game, actor: Actor, new_deal: bool) -> None:
    """Takes a locked game back to turn 0, so that those who sit in it now are its starters."""
    plan_for(game, datetime.now(UTC))
    game.steam_link = ""
    for seat in game.seats:
        seat.substitute_turn = 0 if seat.wants_substitute else None
        await seat.save()
        for stay in list(seat.occupants)[1:]:
            stay.from_turn, stay.called_by_save = 0, False
            await stay.save()
    await Occupant.filter(id__in=[stay.id for stay in game.stays]).update(irrelevant=None)
    played = {seat.id: seat.from_save for seat in game.seats if seat.from_save}
    if new_deal:
        await clear_picks(game)
    await call(None, hookspecs.game_rewound, game, actor, new_deal)
    if not new_deal:  # for those whose nation only the save knew
        choices = await nation_choices(game)
        await fill_picks(game, {id_: key for id_, key in played.items() if key in choices[id_]})
