"""What Discord has to know of the site before anyone can log in."""

from typing import Any

from civbot import Finding, Text, Translator, plugin_config
from civbot.discord import client
from civbot_webui.oauth import CALLBACK, exchange_code
from civbot_webui.settings import Config

_ = Translator(__name__)

GUILDS_ON_A_PAGE = 200


async def check_site() -> list[Finding]:
    config = plugin_config(Config)
    findings = [check_address(config)]
    if not config.client_secret:
        findings.append(
            Finding(_("Nobody can log in: the site has no client secret."), _copy_secret())
        )
    try:
        http = client().http
    except RuntimeError:  # the doctor has already said why the bot is not logged in
        return findings
    application: Any = await http.application_info()
    findings.append(_check_redirect(config, application.get("redirect_uris") or []))
    if config.client_secret:
        findings.append(await _check_secret(application["id"]))
    return findings + _check_guild(
        config, [int(each["id"]) for each in await http.get_guilds(GUILDS_ON_A_PAGE)]
    )


def _copy_secret() -> Text:
    return _(
        "Copy it from the application's OAuth2 page in Discord's developer portal "
        "into CIVBOT_PLUGINS__WEBUI__CLIENT_SECRET."
    )


def check_address(config: Config) -> Finding:
    if config.public_url and not config.is_linkable:
        return Finding(
            _("Messages in Discord go without links to the site, since its host has no dot."),
            _("Put a full domain name or an IPv4 address in plugins.webui.public_url."),
        )
    if config.public_url.startswith("https:") and not config.proxies:
        return Finding(
            _("The site is behind a proxy, so all its guests seem to come from one address."),
            _("Set plugins.webui.proxies to the number of proxies in front of it."),
        )
    if not config.public_url and (config.proxies or config.host in ("0.0.0.0", "::")):
        return Finding(
            _(
                "The site is open to others, but a login would send them to {url}.",
                url=config.origin,
            ),
            _("Set plugins.webui.public_url to the address that visitors use."),
        )
    return Finding(_("The site's address is {url}.", url=config.origin))


def _check_redirect(config: Config, registered: list[str]) -> Finding:
    url = config.origin + CALLBACK
    if url in registered:
        return Finding(_("Discord knows the login's redirect, {url}.", url=url))
    return Finding(
        _("Nobody can log in: Discord does not know the site's redirect."),
        _("Add {url} under Redirects on the application's OAuth2 page.", url=url),
    )


async def _check_secret(client_id: str) -> Finding:
    """Offers a code that cannot be right, so no token is issued: Discord says which it refuses."""
    _status, body = await exchange_code(client_id, "civbot-doctor")
    if body.get("error") == "invalid_client":
        return Finding(_("Nobody can log in: Discord refuses the client secret."), _copy_secret())
    return Finding(_("Discord accepts the client secret."))


def _check_guild(config: Config, guild_ids: list[int]) -> list[Finding]:
    cure = _("Set plugins.webui.guild to the id of the server that the site is to show.")
    if config.guild is None and len(guild_ids) > 1:
        return [Finding(_("Of the bot's servers, the site shows the one that it joined first."))]
    # A full page may be one of several.
    if config.guild and config.guild not in guild_ids and len(guild_ids) < GUILDS_ON_A_PAGE:
        return [Finding(_("The bot is not in the server that the site shows."), cure)]
    return []
