"""The site's hooks. A plugin implements them in its `web` module."""

from quart import Blueprint

from civbot import hookspec
from civbot_webui.parts import Block, Filter, Found, NavLink


@hookspec
def web_blueprints() -> list[Blueprint]:
    """At start: the plugin's routes. They need a login unless they are marked `public`."""


@hookspec
def nav_links() -> list[NavLink]:
    """At start: the plugin's entries in the top bar."""


@hookspec
def page_blocks() -> list[Block]:
    """At start: what the plugin draws in named places of other plugins' pages."""


@hookspec
async def search_results(guild_id: int, query: str) -> list[Found]:
    """collect: what the plugin finds for the text in the search field."""


@hookspec
async def list_filters(guild_id: int, listing: str) -> list[Filter]:
    """collect: the plugin's filters for a named list, such as `games`."""
