"""What an admin does to a guild: switches plugins, changes settings, retries deliveries."""

import logging

from civbot import hookspecs
from civbot.app import CORE, Plugin, current_app
from civbot.db.guilds import known_guild, lock_guild
from civbot.db.transactions import atomic
from civbot.guilds.confirming import require_agreed
from civbot.guilds.journal import record_change
from civbot.guilds.members import Actor, Role, bot_actor
from civbot.guilds.moderators import MODERATOR_ROLE, why_unfit
from civbot.guilds.settings import Setting, declared_settings
from civbot.i18n import Translator
from civbot.models import Guild
from civbot.outbox.emitting import emit
from civbot.outbox.retrying import release_held, retry_failed
from civbot.plugins.hooks import call
from civbot.plugins.switches import enabled_plugins
from civbot.refusal import Refusal

_ = Translator(__name__)
log = logging.getLogger(__name__)


def switchable_plugins() -> dict[str, Plugin]:
    return {name: plugin for name, plugin in current_app().plugins.items() if plugin.switchable}


@atomic
async def switch_plugin(actor: Actor, name: str, on: bool) -> list[str]:
    """Switches a plugin in the actor's guild, and returns the plugins whose state changed.

    Those that require this one follow it.
    """
    actor.require(Role.ADMIN)
    plugin = switchable_plugins().get(name)
    if plugin is None:
        names = ", ".join(switchable_plugins())
        raise Refusal(_("There is no plugin {name}. Choose from: {names}.", name=name, names=names))
    guild = await _locked(actor.guild_id)
    before = await enabled_plugins(actor.guild_id)
    if on and (missing := [need for need in plugin.requires if need not in before]):
        raise Refusal(
            _(
                "{name} needs {missing}. Switch that on first.",
                name=name,
                missing=", ".join(missing),
            )
        )
    guild.switched_off = sorted({*guild.switched_off, name} - ({name} if on else set()))
    await guild.save(update_fields=["switched_off"])
    changed = sorted(before ^ await enabled_plugins(actor.guild_id))
    if changed:
        await release_held(actor.guild_id)
        await emit(actor.guild_id, hookspecs.on_plugins_changed, actor.guild_id, changed, on)
        await record_change(actor, "core.switch", plugins=changed, on=on)
    return changed


async def announce_loaded_plugins() -> None:
    """A plugin that was left out has missed as much as one that was off, and is told the same."""
    loaded = sorted(current_app().plugins)
    for guild in await Guild.all():
        if guild.plugins != loaded:
            await _announce_loaded(guild.id, loaded)


@atomic
async def _announce_loaded(guild_id: int, loaded: list[str]) -> None:
    guild = await _locked(guild_id)
    known = set(guild.plugins or ())
    changes = {False: known.difference(loaded), True: await enabled_plugins(guild_id) - known}
    for on, names in changes.items():
        if names:
            await emit(guild_id, hookspecs.on_plugins_changed, guild_id, sorted(names), on)
    await Guild.filter(id=guild_id).update(plugins=loaded)


def find_setting(key: str) -> Setting:
    found = declared_settings().get(key.strip().lower())
    if found is None:
        raise Refusal(_("There is no setting {key}. Pick one from the list.", key=key))
    return found


@atomic
async def change_settings(
    actor: Actor, typed: dict[str, str | None], *, agreed: str | None = None
) -> None:
    """Stores settings by key, as an admin typed them: all or none. None restores a default.

    `agreed` is as for `require_agreed`.
    """
    actor.require(Role.ADMIN)
    guild = await _locked(actor.guild_id)
    changed: dict[str, dict[str, object]] = {}
    for key, text in typed.items():
        declared = find_setting(key)
        stored = guild.settings.setdefault(declared.plugin, {})
        before = stored.pop(declared.name, declared.default)
        if text is not None:
            stored[declared.name] = declared.parse(text)
            if declared.key == MODERATOR_ROLE and (
                why := await why_unfit(actor.guild_id, stored[declared.name])
            ):
                raise declared.refusal(why)
        await guild.save(update_fields=["settings"])
        if (value := stored.get(declared.name, declared.default)) != before:
            changed.setdefault(declared.plugin, {})[declared.name] = value
            await record_change(actor, "core.setting", key=declared.key, old=before, new=value)
            await emit(
                actor.guild_id, hookspecs.on_settings_changed, actor.guild_id, declared.plugin
            )
            await retry_failed(actor.guild_id)  # another channel is the cure for a deleted one
    effects = [
        effect
        for plugin in changed
        for answer in await call(None, hookspecs.settings_changing, actor.guild_id, plugin)
        for effect in answer or ()
    ]
    require_agreed(agreed, changed, effects)


async def drop_unfit_moderator_roles() -> None:
    """For a role stored by an older version, or while the plugin that gives it was not loaded."""
    for guild in await Guild.all():
        if why := await why_unfit(guild.id, guild.settings.get(CORE, {}).get("moderator_role")):
            await change_settings(bot_actor(guild.id), {MODERATOR_ROLE: None})
            log.warning("Server %s lost its moderator role: %s", guild.id, why.in_language("en"))


@atomic
async def retry_parked(actor: Actor) -> None:
    actor.require(Role.ADMIN)
    await lock_guild(actor.guild_id)
    await retry_failed(actor.guild_id)


async def _locked(guild_id: int) -> Guild:
    """The instance that the rest of the transaction reads too."""
    await lock_guild(guild_id)
    return await known_guild(guild_id)
