from civbot import hookimpl
from civbot_game import Game
from civbot_ratings import chances_in, ratings_settled


@hookimpl
async def winners_chance(game: Game) -> float | None:
    return (await chances_in([game.id])).get(game.winners[0].id) if game.winners else None


@hookimpl
async def chances_settled(guild_id: int) -> bool:
    return await ratings_settled(guild_id)
