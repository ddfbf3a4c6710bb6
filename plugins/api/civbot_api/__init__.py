"""The league as read-only JSON. Other plugins give it their routes in a `with_api` module."""

from civbot import Translator
from civbot_api.parts import Listing, Paging, Player, Query, Route, paged, site_address

_ = Translator(__name__)

summary = _("The league's games and tables as JSON, for other programs")
requires = ("game", "webui")

__all__ = ["Listing", "Paging", "Player", "Query", "Route", "paged", "site_address"]
