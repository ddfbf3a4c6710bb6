"""What the doctor and the setup both ask of the bot's application in Discord."""

from typing import Any

import nextcord

from civbot import contributions, hookspecs


def may_read_messages(application: Any) -> bool:
    granted = nextcord.ApplicationFlags()
    granted.value = application.get("flags", 0)
    return granted.gateway_message_content or granted.gateway_message_content_limited


def invitation(application_id: Any) -> str:
    """The link that adds the bot to a server, with the permissions that its plugins ask for."""
    flags = {
        flag: True for _name, some in contributions(hookspecs.bot_permissions) for flag in some
    }
    scopes = ("bot", "applications.commands")
    return nextcord.utils.oauth_url(
        application_id, permissions=nextcord.Permissions(**flags), scopes=scopes
    )
