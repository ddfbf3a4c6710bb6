"""The hooks of the saves plugin."""

from civbot import hookspec


@hookspec(kind="emit")
async def on_save_changed(game_id: int) -> None:
    """The game's save was attached, replaced, matched anew, read again or detached.

    A game that is over and loses its save to `forget_user` does not come here.
    """


@hookspec(kind="emit")
async def on_save_posted(game_id: int, channel_id: int, message_id: int) -> None:
    """A message with a save in the game's thread waits for its answer."""


@hookspec(kind="emit")
async def on_save_answered(upload_id: int) -> None:
    """A save that the players were asked about is attached, or no longer waits."""


@hookspec(kind="emit")
async def on_save_unanswered(upload_id: int) -> None:
    """A day has passed since the players were asked whether a save is their game's."""


@hookspec(kind="emit")
async def on_thread_checked(game_id: int) -> None:
    """A look for saves in the game's thread is over, and no longer keeps the game open."""


@hookspec(kind="emit")
async def on_save_released(guild_id: int, digest: str) -> None:
    """A game let go of this stored file, which is deleted unless another has it."""


@hookspec(kind="collect")
async def inspector_link(guild_id: int) -> str | None:
    """The address of the save inspector, if a site shows this guild."""
