"""The site's hooks. A plugin implements them in its `web` module."""

from quart import Blueprint

from civbot import hookspec
from civbot_webui.parts import Block, Filter, Found, NavLink


@hookspec
def web_blueprints() -> list[Blueprint]:
    """The plugin's routes. They need a login unless they are marked `public` or `shareable`."""


@hookspec
def nav_links() -> list[NavLink]:
    """The plugin's entries in the top bar."""


@hookspec
def page_blocks() -> list[Block]:
    """What the plugin draws in named places of other plugins' pages."""


@hookspec(kind="collect")
async def search_results(guild_id: int, query: str) -> list[Found]:
    """What the plugin finds for the text in the search field."""


@hookspec(kind="collect")
async def list_filters(guild_id: int, listing: str) -> list[Filter]:
    """The plugin's filters for a named list, such as `games`."""
