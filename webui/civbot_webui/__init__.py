"""The league's site: server, Discord login, layout and settings."""

from civbot import Translator
from civbot_webui.access import current_actor, public, serves, shareable
from civbot_webui.address import site_url
from civbot_webui.blocks import blocks, filters_for
from civbot_webui.guests import public_turn
from civbot_webui.hiding import hidden_names
from civbot_webui.limits import throttle
from civbot_webui.masking import as_shown, is_withheld
from civbot_webui.memory import remembered
from civbot_webui.parts import Block, Filter, Found, NavLink, Period
from civbot_webui.rendering import notify, render
from civbot_webui.settings import Config, Settings
from civbot_webui.template_names import picture
from civbot_webui.visits import Visit, current_visit, treat_as_public

_ = Translator(__name__)

summary = _("The league's site")
optional = ("operations",)
extension = "web"

__all__ = [
    "Block",
    "Config",
    "Filter",
    "Found",
    "NavLink",
    "Period",
    "Settings",
    "Visit",
    "as_shown",
    "blocks",
    "current_actor",
    "current_visit",
    "filters_for",
    "hidden_names",
    "is_withheld",
    "notify",
    "picture",
    "public",
    "public_turn",
    "remembered",
    "render",
    "serves",
    "shareable",
    "site_url",
    "throttle",
    "treat_as_public",
]
