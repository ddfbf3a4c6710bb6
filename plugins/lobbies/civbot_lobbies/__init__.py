"""Helps a lobby to fill and to start: a waitlist, pings, invitations and a timed ready check."""

from civbot import Translator
from civbot_lobbies.actions.admission import invite, open_by_invitation, uninvite
from civbot_lobbies.actions.waiting import join_or_wait
from civbot_lobbies.queries import waitlist_of
from civbot_lobbies.settings import Settings

_ = Translator(__name__)

summary = _("Waitlists, pings, invitations and a timed ready check for lobbies")
requires = ("game",)
optional = ("webui", "sandbox")

__all__ = ["Settings", "invite", "join_or_wait", "open_by_invitation", "uninvite", "waitlist_of"]
