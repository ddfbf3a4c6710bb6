from civbot import hookimpl
from civbot_game import Game
from civbot_ratings import chances_in


@hookimpl
async def winners_chance(game: Game) -> float | None:
    return (await chances_in([game.id])).get(game.winners[0].id) if game.winners else None
