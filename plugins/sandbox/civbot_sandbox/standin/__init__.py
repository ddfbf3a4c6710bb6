"""A local stand-in for Discord, and a driver that acts in it as people do."""

from .answer import Answer
from .channel import Channel
from .components import Button, Field, Menu, MenuOption, Modal
from .errors import Impossible, NoAnswer
from .faults import Fault, Faults
from .guard import foreign_request
from .guild import Guild, Role
from .message import Attachment, Message
from .permissions import Permission
from .person import Person
from .rate_limits import RateLimits
from .server import Emoji, StandIn
from .traffic import Request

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
