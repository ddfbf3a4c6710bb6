from civbot import Text, Translator, hookimpl, plugin_config
from civbot_operations.backup.daily import back_up_daily, last_failure
from civbot_operations.backup.replaced import sweep_replaced
from civbot_operations.backup.shelf import in_utc, shelved
from civbot_operations.settings import Config

_ = Translator(__name__)

__all__ = ["back_up_daily", "sweep_replaced"]  # core looks for jobs here


@hookimpl
async def settings_notes() -> list[Text]:
    """A server's admins may not be who runs the bot, so they are told no path and no cause."""
    if not plugin_config(Config).daily_backups:
        return [_("Daily backups are switched off.")]
    latest = max(shelved("daily").values(), default=None)
    notes = [
        _("The latest backup was taken and verified on {moment}.", moment=in_utc(latest))
        if latest
        else _("No daily backup has been taken yet.")
    ]
    if await last_failure():
        notes.append(_("The last attempt at a backup failed. Tell whoever runs the bot."))
    return notes
