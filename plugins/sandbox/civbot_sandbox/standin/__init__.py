"""A local stand-in for Discord, and a driver that acts in it as people do."""

from .faults import Fault, Faults
from .guard import foreign_request
from .protocol.components import Button, Field, Menu, MenuOption, Modal
from .protocol.errors import Impossible, NoAnswer
from .protocol.permissions import Permission
from .rest.rate_limits import RateLimits
from .rest.traffic import Request
from .server import StandIn
from .state.answer import Answer
from .state.channel import Channel
from .state.guild import Guild, Role
from .state.message import Attachment, Message
from .state.person import Person
from .state.world import Emoji

__all__ = [
    "Answer",
    "Attachment",
    "Button",
    "Channel",
    "Emoji",
    "Fault",
    "Faults",
    "Field",
    "Guild",
    "Impossible",
    "Menu",
    "MenuOption",
    "Message",
    "Modal",
    "NoAnswer",
    "Permission",
    "Person",
    "RateLimits",
    "Request",
    "Role",
    "StandIn",
    "foreign_request",
]
