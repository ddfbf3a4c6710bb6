"""The draft's hooks."""

from civbot import hookspec
from civbot.discord import Embed
from civbot_game import Game


@hookspec(kind="collect")
async def seed_proof(game: Game) -> Embed | None:
    """For `/draft verify`: how something else followed from a started game's seed."""


@hookspec(kind="emit")
async def on_picks_due(game_id: int) -> None:
    """The time for a blind draft's picks may be up."""
