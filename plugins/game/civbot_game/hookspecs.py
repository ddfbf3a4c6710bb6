"""The game's hooks. A `game` comes with its seats, occupants and members loaded."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from civbot import Actor, Text, hookspec
from civbot_game.models import Game
from civbot_game.parts import Blocker, CardPart, Note

if TYPE_CHECKING:
    from civbot_game.journal import Happening


@hookspec
def journal_texts() -> "dict[str, Callable[[Happening], Text]]":
    """At start: the wording of each kind of journal entry that the plugin records."""


@hookspec
async def game_created(game: Game) -> None:
    """call: a lobby is being opened. Raise `Refusal` to prevent it."""


@hookspec
async def game_starting(game: Game) -> None:
    """call: the seats are shuffled and the game has its number. Raise `Refusal` to prevent it."""


@hookspec
async def allowed_nations(game: Game) -> dict[int, set[str]]:
    """call: narrows what seats may pick, by seat id. It only reads."""


@hookspec
async def results_changed(game: Game) -> None:
    """call: the game gained or lost its result, was closed, or its places or players changed."""


@hookspec
async def history_added(guild_id: int) -> None:
    """call: many closed games arrived at once, with no `results_changed` for each."""


@hookspec
async def correction_effects(game: Game) -> Text | None:
    """collect: what would follow if this game, corrected in memory alone, were saved."""


@hookspec
async def close_blockers(game: Game) -> list[Blocker]:
    """call: why this finished game should not close yet. It only reads."""


@hookspec
async def game_card(game: Game) -> CardPart | None:
    """collect: the plugin's part of the lobby message or the game card."""


@hookspec
async def player_menu(game: Game, actor: Actor) -> CardPart | None:
    """collect: lines, menus and buttons for this person's private "My menu"."""


@hookspec
async def game_link(game: Game) -> str | None:
    """collect: the address of the game's page."""


@hookspec
async def game_notes(games: list[Game]) -> list[Note]:
    """collect: short facts for a list of one guild's games, found in a fixed number of queries."""


@hookspec
async def on_game_changed(game_id: int) -> None:
    """emit: something about the game changed. A burst of changes arrives as one call."""


@hookspec
async def on_game_status(game_id: int) -> None:
    """emit: the game's status changed, perhaps more than once. Read the current one."""


@hookspec
async def on_game_due(game_id: int) -> None:
    """emit: a lobby may have been idle too long, or a result may have waited long enough."""


@hookspec
async def on_journal_entry(entry_id: int, guild_id: int, kind: str) -> None:
    """emit: a notable entry was added to a game's journal."""


@hookspec
async def on_standing_ban(member_id: int, key: str, banned: bool, at: str) -> None:
    """emit: a moderator banned a nation for the server, or lifted that, at this ISO 8601 time."""
