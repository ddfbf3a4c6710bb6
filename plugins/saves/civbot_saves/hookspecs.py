"""The hooks of the saves plugin."""

from civbot import hookspec


@hookspec(kind="emit")
async def on_save_changed(game_id: int) -> None:
    """The game's save was attached, replaced, matched anew, read again or detached."""


@hookspec(kind="emit")
async def on_save_anonymised(game_id: int) -> None:
    """A forgotten player was taken out of the game's save. Revise what you made from it."""


@hookspec(kind="emit")
async def on_renaming_due(guild_id: int, renaming_id: int) -> None:
    """A stored save still names a forgotten player."""


@hookspec(kind="emit")
async def on_credentials_posted(channel_id: int, message_id: int, member_id: int) -> None:
    """A save that was read in a game's thread holds a password or an e-mail address."""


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
