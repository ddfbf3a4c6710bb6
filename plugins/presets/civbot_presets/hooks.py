from collections.abc import Callable

from tortoise import Model

from civbot import Member, ServerEntry, Text, Translator, emit, hookimpl, joined
from civbot_game import Game, Happening, Status, change_game
from civbot_presets import hookspecs
from civbot_presets.actions.agreeing import end_vote, use_default
from civbot_presets.models import Agreement, Ballot
from civbot_presets.wording import default_text

_ = Translator(__name__)


@hookimpl
def game_tables() -> list[type[Model]]:
    return [Agreement, Ballot]


@hookimpl
async def game_created(game: Game) -> None:
    await use_default(game)


@hookimpl
async def game_starting(game: Game) -> None:
    await end_vote(game)


@hookimpl
async def on_plugins_changed(guild_id: int, plugins: list[str], enabled: bool) -> None:
    """Catches up on the starts and the saves that it has missed."""
    if not (enabled and {"presets", "saves"}.intersection(plugins)):
        return
    started = Agreement.filter(game__guild_id=guild_id, game__number__isnull=False)
    for each in await started.filter(chosen__isnull=True):
        await change_game(guild_id, each.game_id, end_vote)
    for each in await started.filter(game__status__in=(Status.ONGOING, Status.FINISHED)):
        await emit(guild_id, hookspecs.on_terms_changed, each.game_id)


@hookimpl
def journal_texts() -> dict[str, Callable[[Happening], Text]]:
    return {
        "preset_chosen": _chosen,
        "presets_offered": lambda entry: _(
            "🗳️ A vote on the settings: {names}", names=joined(", ", entry.details["names"])
        ),
        "preset_voted": _voted,
    }


def _chosen(entry: Happening) -> Text:
    if name := entry.details["name"]:
        return _("🗺️ Game settings: {name}", name=name)
    return _("The game has no preset now.")


def _voted(entry: Happening) -> Text:
    if entry.details["tied"]:
        return _("🗳️ The vote was tied, and the seed chose: {name}", name=entry.details["name"])
    return _("🗳️ The vote chose: {name}", name=entry.details["name"])


@hookimpl
def server_journal_texts() -> dict[str, Callable[[ServerEntry], Text]]:
    return {
        "presets.saved": lambda entry: _("Preset saved: {name}", name=entry.details["name"]),
        "presets.deleted": lambda entry: _("Preset deleted: {name}", name=entry.details["name"]),
        "presets.default": lambda entry: default_text(entry.details["name"]),
    }


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    for ballot in await Ballot.filter(member_id=old.id):
        if await Ballot.exists(game_id=ballot.game_id, member_id=new.id):
            await ballot.delete()
    await Ballot.filter(member_id=old.id).update(member_id=new.id)
