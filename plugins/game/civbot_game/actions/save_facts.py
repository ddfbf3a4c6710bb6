"""What a save says of a locked game's seats. It is kept apart, so that it can go again."""

from collections.abc import Collection, Mapping

from civbot import Actor, save_rows
from civbot_game.actions.ending import take_save_result, withdraw_result
from civbot_game.actions.seats import remove_substitute, want_substitute
from civbot_game.journal import record
from civbot_game.models import Game, Status


async def set_save_nations(game: Game, nations: Mapping[int, str]) -> None:
    """Replaces the save's nations, by seat id. A pick that it gives to another is set aside."""
    picked = {seat.picked for seat in game.seats}
    for seat in game.seats:
        seat.from_save = nations.get(seat.id)
        if seat.picked is None and seat.set_aside not in picked:
            seat.picked = seat.set_aside
        seat.set_aside = None
        if seat.from_save is None and seat.picked in nations.values() and not game.mirror:
            seat.picked, seat.set_aside = None, seat.picked
    await save_rows(list(game.seats))


async def set_save_calls(
    game: Game, actor: Actor | None, doubted: Collection[int], new: Collection[int]
) -> None:
    """Calls a substitute where the save has a stranger, by position, for as long as it has."""
    for seat in game.seats:
        may_call = game.status is Status.ONGOING and not (seat.wants_substitute or seat.irrelevant)
        if seat.position in new and may_call:
            await want_substitute(game, actor, seat, None, by_save=True)
        elif seat.position not in doubted and seat.wants_substitute and seat.called_by_save:
            seat.wants_substitute = False
            await seat.save()
            await record(game, actor, "substitute_withdrawn", [seat.player], notable=True)


async def follow_save(game: Game) -> None:
    """Brings a result in line with the save, after that or its matches have changed."""
    if game.has_result:
        await take_save_result(game)
        game.is_unpublished = True


async def drop_save_facts(game: Game, actor: Actor | None) -> None:
    """Takes back all that came from a save which is no longer attached."""
    await set_save_nations(game, {})
    await set_save_calls(game, actor, (), ())
    for seat in list(game.seats):
        if seat.occupant.called_by_save:
            await remove_substitute(game, actor, seat)
    if game.status is Status.FINISHED and any(seat.placed_by_save for seat in game.winners):
        await withdraw_result(game, actor)
    await follow_save(game)
