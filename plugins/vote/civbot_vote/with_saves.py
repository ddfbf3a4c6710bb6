from civbot import hookimpl
from civbot_game import Game
from civbot_saves import attached_save


@hookimpl
async def eliminated_seats(game: Game) -> list[int]:
    if (attached := await attached_save(game)) is None:
        return []
    return [each.seat_id for each in attached.players if each.eliminated and each.seat_id]
