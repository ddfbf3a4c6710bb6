from civbot import hookimpl
from civbot_game import Game
from civbot_ratings import chances_in, ratings_for, side_chances


@hookimpl
async def seat_strengths(game: Game) -> list[float]:
    ratings = await ratings_for(game, [player.id for player in game.players])
    return [ratings[player.id] for player in game.players]


@hookimpl
async def chances_of_sides(game: Game) -> dict[int, float] | None:
    if game.has_result:  # the present ratings already hold this game
        had = await chances_in([game.id])
        return {seat.side: had[seat.id] for seat in game.seats if seat.side and seat.id in had}
    members = [[seat.starter.member_id for seat in seats] for seats in game.sides.values()]
    return dict(zip(game.sides, await side_chances(game, members), strict=True))
