"""The Discord door: commands, components, and messages that follow the database."""

from civbot.discord.board import (
    ChannelClosed,
    announce,
    hide,
    in_channel,
    is_buried,
    note_posts,
    open_thread,
    recheck_posts,
    show,
    shown_keys,
    shown_message,
)
from civbot.discord.connection.opening import client
from civbot.discord.formatting import (
    channel_mention,
    markdown,
    mention,
    mentions,
    role_mention,
    timestamp,
)
from civbot.discord.interactions.commands import command, option, subcommand, suggests
from civbot.discord.interactions.confirming import ask_to_confirm, carried
from civbot.discord.interactions.interaction import Interaction
from civbot.discord.interactions.router import Handler
from civbot.discord.people import avatar_url, look_up, member_of
from civbot.discord.posts import (
    MAX_OPTIONS,
    MAX_ROWS,
    Button,
    Embed,
    Field,
    File,
    Form,
    Input,
    Menu,
    Option,
    Post,
    Row,
    button_rows,
)
from civbot.discord.rights import fetch_actor, missing_permissions
from civbot.discord.sharing import share, share_button
from civbot.work.outages import DiscordUnreachable

__all__ = [
    "MAX_OPTIONS",
    "MAX_ROWS",
    "Button",
    "ChannelClosed",
    "DiscordUnreachable",
    "Embed",
    "Field",
    "File",
    "Form",
    "Handler",
    "Input",
    "Interaction",
    "Menu",
    "Option",
    "Post",
    "Row",
    "announce",
    "ask_to_confirm",
    "avatar_url",
    "button_rows",
    "carried",
    "channel_mention",
    "client",
    "command",
    "fetch_actor",
    "hide",
    "in_channel",
    "is_buried",
    "look_up",
    "markdown",
    "member_of",
    "mention",
    "mentions",
    "missing_permissions",
    "note_posts",
    "open_thread",
    "option",
    "recheck_posts",
    "role_mention",
    "share",
    "share_button",
    "show",
    "shown_keys",
    "shown_message",
    "subcommand",
    "suggests",
    "timestamp",
]
