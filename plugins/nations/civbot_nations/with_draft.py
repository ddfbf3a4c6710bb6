from civbot import hookimpl
from civbot_draft import offered_hands


@hookimpl
async def offered_nations(game_ids: list[int]) -> dict[int, list[list[str]]]:
    """Nobody could pick from the hands that a redeal replaced, nor in an all-random game."""
    return await offered_hands(game_ids)
