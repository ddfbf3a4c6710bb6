"""The daily backups, and the files that no backup can hold because they are lost."""

from datetime import UTC, datetime, timedelta

from civbot import App, Finding, Refusal, Translator, compose, plugin_config
from civbot.maintenance import sqlite_file
from civbot_operations.backup.archive import checked_archive
from civbot_operations.backup.daily import last_failure
from civbot_operations.backup.shelf import in_utc, shelf, shelved
from civbot_operations.backup.taking import lost_files
from civbot_operations.settings import Config

_ = Translator(__name__)

OVERDUE = timedelta(days=2)


async def check_backups(app: App) -> list[Finding]:
    findings = [_check_latest()]
    if plugin_config(Config).daily_backups and (why := await last_failure()):
        cure = _("Mend that. The bot tries again within an hour.")
        findings.append(Finding(_("The daily backup failed: {why}", why=why), cure))
    left = app.config.data_dir / "civbot.sqlite3"
    if not sqlite_file(app.config) and left.exists():
        text = _("{file} is not in use, and nobody is forgotten in it.", file=left)
        findings.append(Finding(text, _("Delete it if the league has moved to PostgreSQL.")))
    return findings + await lost_files(app)


def _check_latest() -> Finding:
    if not plugin_config(Config).daily_backups:
        return Finding(_("Daily backups are switched off."))
    if not (backups := shelved("daily")):
        return Finding(
            _("No daily backup has been taken yet. They go to {folder}.", folder=shelf())
        )
    file, moment = backups.popitem()
    try:
        with checked_archive(file):
            pass
    except Refusal as refusal:
        cure = _("Delete it. The bot takes another within an hour.")
        return Finding(compose("{why}", why=refusal.reason), cure)
    text = _(
        "The latest backup is {file}, of {moment}. It is whole.", file=file, moment=in_utc(moment)
    )
    if datetime.now(UTC) - moment > OVERDUE:
        return Finding(text, _("That is over two days ago. Backups are taken while the bot runs."))
    return Finding(text)
