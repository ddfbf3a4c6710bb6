"""The game's hooks. A `game` comes with its seats, occupants and members loaded."""

from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING

from tortoise import Model

from civbot import Actor, Member, Text, hookspec
from civbot_game.models import Game, Seat
from civbot_game.parts import Blocker, CardPart, LobbyOption, Note, Result

if TYPE_CHECKING:
    from civbot_game.journal import Happening


@hookspec
def journal_texts() -> "dict[str, Callable[[Happening], Text]]":
    """The wording of each kind of journal entry that the plugin records."""


@hookspec
def game_tables() -> list[type[Model]]:
    """The plugin's models that its part of the card or of "My menu" reads with `rows_of`.

    Their rows then arrive in the game's own query. Name only those with few rows and no bytes.
    """


@hookspec
def lobby_options() -> list[LobbyOption]:
    """The options that the plugin adds to `/game create`."""


@hookspec(kind="call")
async def game_created(game: Game) -> None:
    """A lobby is being opened. Raise `Refusal` to prevent it."""


@hookspec(kind="call")
async def player_seating(game: Game, member: Member, actor: Actor) -> None:
    """The member is about to get a seat, in a lobby or as a substitute. `Refusal` prevents it.

    The actor is the member, or whoever seats them. A plugin may also ask ahead, as for a waitlist.
    It is not asked for an import, or when undoing a substitution gives a seat back.
    """


@hookspec(kind="call")
async def seat_promising(member: Member, actor: Actor, at: datetime) -> None:
    """The member signs up for a seat that will be given at this time. Raise `Refusal` to say no."""


@hookspec(kind="call")
async def players_absent(game: Game, members: list[Member]) -> None:
    """They kept the others waiting at a ready check or a roll call, and have lost their seats."""


@hookspec(kind="call")
async def player_barred(member: Member, until: datetime) -> None:
    """The member will get no seat before this time. Take them off lists that lead to one."""


@hookspec(kind="call")
async def marks_changed(
    game: Game, actor: Actor | None, quitters: list[Member], no_shows: list[Member]
) -> None:
    """The game's quit marks, no-shows or voiding may have changed. The lists have the new ones.

    It does not run for an import.
    """


@hookspec(kind="call")
async def hidden_players(guild_id: int) -> list[int]:
    """The ids of members to leave out of tables, podiums and ranks. It only reads."""


@hookspec(kind="call")
async def seat_taking(game: Game, seat: Seat, member: Member) -> None:
    """The member answers this seat's call for a substitute. Raise `Refusal` to prevent it."""


@hookspec(kind="call")
async def seat_freed(game: Game, member: Member, removed_by: Actor | None) -> None:
    """The member has left the lobby, or was taken out. A plugin may fill the seat."""


@hookspec(kind="call")
async def lobby_filled(game: Game) -> None:
    """The lobby has just become full, and nobody in it is ready yet."""


@hookspec(kind="call")
async def lobby_resized(game: Game) -> None:
    """The lobby has another number of seats."""


@hookspec(kind="call")
async def lobby_kept_until(game: Game) -> datetime | None:
    """A time before which this lobby does not count as idle. It only reads."""


@hookspec(kind="call")
async def game_starting(game: Game) -> None:
    """The seats are shuffled and the game has its number. Raise `Refusal` to prevent it."""


@hookspec(kind="call")
async def game_rewound(game: Game, actor: Actor, new_deal: bool) -> None:
    """The game starts again from turn 0, as for a rehost. Reaches plugins that are off too.

    With `new_deal`, its picks have just been cleared.
    """


@hookspec(kind="call")
async def allowed_nations(game: Game) -> dict[int, set[str]]:
    """Narrows what seats may pick, by seat id. It only reads."""


@hookspec(kind="call")
async def substitute_asked(game: Game, actor: Actor, seat: Seat, turn: int | None) -> Text | None:
    """Someone with no right to it wants a substitute for this seat. An answer replaces the no."""


@hookspec(kind="call")
async def pick_refusing(game: Game, seat: Seat) -> None:
    """A pick is being refused for `allowed_nations`. Raise `Refusal` to give a better reason."""


@hookspec(kind="call")
async def turn_in_save(game: Game) -> int | None:
    """The turn that a save shows the game to have reached. It only reads."""


@hookspec(kind="call")
async def result_in_save(game: Game) -> Result | None:
    """How a save whose players are all matched says that the game ended. It only reads."""


@hookspec(kind="call")
async def results_changed(game: Game) -> None:
    """The game gained or lost its result, was closed, or its places or players changed."""


@hookspec(kind="call")
async def history_added(guild_id: int) -> None:
    """Many closed games arrived, changed or went at once, with no `results_changed` for each."""


@hookspec(kind="collect")
async def correction_effects(game: Game) -> Text | None:
    """What would follow if this game, corrected in memory alone, were saved."""


@hookspec(kind="call")
async def close_blockers(game: Game) -> list[Blocker]:
    """Why this finished game should not close yet. It only reads."""


@hookspec(kind="collect")
async def game_card(game: Game) -> CardPart | None:
    """The plugin's part of the lobby message or the game card."""


@hookspec(kind="collect")
async def player_menu(game: Game, actor: Actor) -> CardPart | None:
    """Lines, menus and buttons for this person's private "My menu".

    It is asked for those who have or had a seat, the lobby's host and moderators.
    """


@hookspec(kind="collect")
async def game_link(game: Game) -> str | None:
    """The address of the game's page."""


@hookspec(kind="collect")
async def game_notes(
    games: list[Game], game_ids: list[int], member_ids: set[int] | None
) -> list[Note]:
    """Short facts for a list of one guild's games, found in a fixed number of queries.

    Take `game_ids` in place of `games` if they are enough, and a page reads fewer seats. Of notes
    about players, only those about `member_ids` will be shown, unless that is None.
    """


@hookspec(kind="emit")
async def on_game_changed(game_id: int) -> None:
    """Something about the game changed. A burst of changes arrives as one call."""


@hookspec(kind="emit")
async def on_hidden_changed(guild_id: int) -> None:
    """`hidden_players` has another answer."""


@hookspec(kind="emit")
async def on_history_changed(guild_id: int, below: int | None) -> None:
    """After an import or a merge, games are to be counted: all, or those with ids `below` this."""


@hookspec(kind="emit")
async def on_step_buried(game_id: int) -> None:
    """The bot may have posted in the game's thread, below the next step."""


@hookspec(kind="emit")
async def on_game_status(game_id: int) -> None:
    """The game's status changed, perhaps more than once. Read the current one."""


@hookspec(kind="emit")
async def on_game_due(game_id: int) -> None:
    """A lobby may have been idle too long, or a result may have waited long enough."""


@hookspec(kind="emit")
async def on_journal_entry(entry_id: int, guild_id: int, kind: str) -> None:
    """A notable entry was added to a game's journal."""


@hookspec(kind="emit")
async def on_reason_erased(guild_id: int, entry_id: int) -> None:
    """A journal entry lost the reason that someone typed. Revise whatever quotes it."""


@hookspec(kind="emit")
async def on_told_entry(entry_id: int) -> None:
    """An entry was added that the game's players must be told of."""


@hookspec(kind="emit")
async def on_standing_ban(member_id: int, key: str, banned: bool, at: str) -> None:
    """A moderator banned a nation for the server, or lifted that, at this ISO 8601 time."""
