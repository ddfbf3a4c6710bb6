from civbot import hookspec


@hookspec(kind="emit")
async def on_requests_changed(game_id: int) -> None:
    """A request for a rehost or a substitute was made, answered or settled."""


@hookspec(kind="emit")
async def on_request_lapsed(game_id: int) -> None:
    """A request may have waited too long for the other players."""
