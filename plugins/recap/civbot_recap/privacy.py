"""A recap has names in its text and its picture, so it is made again. Records stay."""

from civbot import hookimpl, outdate_posts
from civbot_game import load_game
from civbot_recap.cog import recap_key


@hookimpl
async def on_save_anonymised(game_id: int) -> None:
    game = await load_game(game_id, seats=False)
    await outdate_posts(game.guild_id, [recap_key(game_id)])
