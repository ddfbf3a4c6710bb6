from collections.abc import Callable

from civbot import Text, Translator, compose, hookimpl
from civbot_game import Game, Happening, Mode, Status, change_game, side_name
from civbot_teams.actions import arrange, require_even, settle
from civbot_teams.models import Method
from civbot_teams.queries import is_formed, teams_of
from civbot_teams.wording import NO_TEAMS, formed_text, plan_text

_ = Translator(__name__)


@hookimpl
async def lobby_filled(game: Game) -> None:
    await arrange(game)


@hookimpl
async def seat_freed(game: Game) -> None:
    await arrange(game)


@hookimpl
async def lobby_resized(game: Game) -> None:
    if teams := await teams_of(game):
        require_even(teams)
        await arrange(game)


@hookimpl(tryfirst=True)  # the others may want to know the sides
async def game_starting(game: Game) -> None:
    if teams := await teams_of(game):
        await settle(teams)


@hookimpl
async def on_plugins_changed(guild_id: int, plugins: list[str], enabled: bool) -> None:
    """Catches up on who has come and gone meanwhile."""

    async def catch_up(game: Game) -> None:
        if game.status is Status.GATHERING and not is_formed(game):
            await arrange(game)

    if enabled and "teams" in plugins:
        for game in await Game.filter(guild_id=guild_id, status=Status.GATHERING, mode=Mode.TEAMS):
            await change_game(guild_id, game.id, catch_up)


@hookimpl
def journal_texts() -> dict[str, Callable[[Happening], Text]]:
    return {
        "teams_planned": lambda entry: _(
            "Teams: {plan}", plan=plan_text(entry.details["shape"], Method(entry.details["method"]))
        ),
        "teams_dropped": lambda _entry: NO_TEAMS,
        "captains_named": lambda entry: _("Captains: {names}", names=entry.names),
        "side_taken": lambda entry: compose(
            "{names} → {side}", names=entry.names, side=side_name(entry.details["side"])
        ),
        "sides_formed": formed_text,
        "sides_exchanged": lambda entry: _("🔄 Sides exchanged: {names}", names=entry.names),
    }
