"""The plain data that other plugins answer the game's hooks with."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from civbot import Actor, Text, Words
from civbot.discord import Button, Embed, Field, Menu, Post
from civbot_game.models import Game, Victory


@dataclass(frozen=True)
class LobbyOption:
    """An option that a plugin adds to `/game create`.

    If it is given, `apply(game, actor, value)` runs on the new lobby before `game_created`, and
    may refuse. To suggest values, give `option` an `autocomplete_callback(interaction, typed)`.
    """

    kind: type  # as a command's parameter would be annotated
    option: Any  # `option(name, description, default=None)`
    apply: Callable[[Game, Actor, Any], Awaitable[None]]


@dataclass(frozen=True)
class Step:
    """One plugin's share of the short message that says what the game waits for.

    A new `name` moves that message to the thread's end. Any other change edits it in place.
    """

    name: str
    text: Words | None = None  # what is awaited, and from whom
    buttons: Sequence[Button] = ()
    embed: Embed | None = None  # the message shows the first that any plugin gives
    instead: bool = False  # true leaves out the game's own words and buttons


@dataclass
class CardPart:
    """One plugin's share of the game card, or of a player's private menu."""

    lines: Sequence[Words] = ()
    after_name: Mapping[int, Words] = field(default_factory=dict)  # by seat id
    under_name: Mapping[int, Words] = field(default_factory=dict)  # by seat id
    fields: Sequence[Field] = ()
    menus: Sequence[Menu] = ()
    buttons: Sequence[Button] = ()
    greeting: Words | None = None  # a line for the first message of the thread
    picks_nations: bool = False  # true leaves out the game's own nation buttons
    step: Step | None = None  # shown from when the lobby is full until the result is final
    # Messages of their own in the lobby's channel, by name. Each stands while it is offered.
    posts: Mapping[str, Post] = field(default_factory=dict)
    after_side: Mapping[int, Words] = field(default_factory=dict)  # by side, in its heading


@dataclass(frozen=True)
class Result:
    """How a game ended, for `finish`."""

    victory: Victory
    places: Mapping[
        int, int
    ]  # by seat id: the winner has 1, the rest is optional; one seat places its side
    turns: int | None = None
    from_save: bool = False  # then the places follow the save's players
    agreed: bool = False  # the players voted for it, so it is confirmed and needs no nations


@dataclass(frozen=True)
class Blocker:
    """Why a finished game stays open, and when that stops being a reason, if ever."""

    reason: Text
    until: datetime | None = None


@dataclass(frozen=True)
class Note:
    """A short fact for lists of games, about the game or about one of its players."""

    game_id: int
    kind: str
    text: Words
    value: float | None = None
    member_id: int | None = None
    public: bool = False  # whether the site's public pages and the API show it too
