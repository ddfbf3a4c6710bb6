"""The hooks of the saves plugin."""

from civbot import hookspec


@hookspec
async def on_save_changed(game_id: int) -> None:
    """emit: the game's save was attached, replaced, matched anew, read again or detached.

    A game that is over and loses its save to `forget_user` does not come here.
    """


@hookspec
async def on_save_posted(game_id: int, channel_id: int, message_id: int) -> None:
    """emit: a message with a save in the game's thread waits for its answer."""


@hookspec
async def on_thread_checked(game_id: int) -> None:
    """emit: a look for saves in the game's thread is over, and no longer keeps the game open."""


@hookspec
async def on_save_released(guild_id: int, digest: str) -> None:
    """emit: a game let go of this stored file, which is deleted unless another has it."""


@hookspec
async def inspector_link(guild_id: int) -> str | None:
    """collect: the address of the save inspector, if a site shows this guild."""
