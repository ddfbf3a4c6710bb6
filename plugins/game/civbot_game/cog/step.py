"""The next step: one short message at the thread's end, with what the game waits for.

Moving it takes two requests to Discord and editing it one, so its words change seldom.
"""

from collections.abc import Sequence

from civbot import Text, Translator, guild_settings, joined, version
from civbot.discord import (
    MAX_ROWS,
    Post,
    button_rows,
    channel_mention,
    hide,
    is_buried,
    mention,
    mentions,
    show,
    shown_keys,
)
from civbot_game.cog.card import ONCE_SIDES_STAND, closing_text
from civbot_game.cog.controls import button, result_buttons, take_seat_button, verdict_button
from civbot_game.cog.layout import in_button_order
from civbot_game.models import Game, Mode, Status
from civbot_game.parts import CardPart, Step
from civbot_game.settings import Settings
from civbot_game.shown import open_dispute, result_text

_ = Translator(__name__)


def awaits_confirmation(game: Game) -> bool:
    return game.status is Status.FINISHED and not (game.confirmed or game.disputed)


def step_post(game: Game, own: Step, parts: Sequence[CardPart]) -> Post:
    """The game's own step, merged with those of the other plugins."""
    others = [part.step for part in parts if part.step]
    is_replaced = any(step.instead for step in others)
    steps = others if is_replaced else [own, *others]
    offered = [
        each for step in (others if is_replaced else [*others, own]) for each in step.buttons
    ]
    buttons = in_button_order([*offered, button(game, "menu")])
    embed = next((step.embed for step in steps if step.embed), None)
    return Post(joined("\n", (step.text for step in steps)), embed, button_rows(buttons)[:MAX_ROWS])


async def own_step(game: Game) -> Step | None:
    """What a started game waits for, as far as the game itself knows."""
    if game.status is Status.ONGOING:
        return _running(game)
    if game.status is not Status.FINISHED and not game.disputed:
        return None
    text = joined("\n", [result_text(game), await closing_text(game)])
    if game.disputed:
        return Step("dispute", text, [verdict_button(game, await open_dispute(game))])
    return Step("close" if game.confirmed else "confirm", text, list(result_buttons(game)))


def _running(game: Game) -> Step:
    if missing := [seat.player for seat in game.seats if not seat.nation]:
        name, actions = "pick", ["nations", "whose"]
        text = (
            _("🏛️ **Pick nations.** Waiting for: {names}.", names=mention(missing[0]))
            if len(missing) == 1
            else _("🏛️ **Pick nations.** Waiting for every player who has none yet.")
        )
    else:
        name, actions = "play", ["finish"]
        text = _("⚔️ **Everyone has a nation. Play!** Afterwards any player finishes the game.")
    calls = [
        _("🔁 Waiting for a substitute: {player} is leaving.", player=game.name_of(seat.player))
        for seat in game.open_calls
    ]
    buttons = [button(game, action) for action in actions]
    buttons += [take_seat_button(game, seat) for seat in game.open_calls]
    return Step(name, joined("\n", [text, *calls]), buttons)


async def draw_step(game: Game, thread_id: int, parts: Sequence[CardPart]) -> None:
    """Sends the step anew when it is another step, or when the bot has posted below it."""
    prefix, own = f"game:{game.id}:step:", await own_step(game)
    if awaits_confirmation(game) and await _is_last(game.id, "result"):
        own = None  # the result's ping has the same words and buttons
    names = [part.step.name for part in parts if part.step]
    wanted = own and prefix + version([own.name, *names])
    for key in await shown_keys(prefix):
        if key != wanted or await is_buried(key):
            await hide(key)
    if own and wanted:
        await show(game.guild_id, wanted, thread_id, await current_step(game, own, parts))


async def current_step(game: Game, own: Step, parts: Sequence[CardPart]) -> Post:
    post = step_post(game, own, parts)
    # While the result's ping stands above with the plugins' embed, one copy is enough.
    has_ping = awaits_confirmation(game) and await shown_keys(f"game:{game.id}:result:")
    return Post(post.content, rows=post.rows) if has_ping else post


async def step_is_last(game_id: int) -> bool:
    """Whether the thread ends with the step, or with the result's ping that stands in for it."""
    kind = "step" if await shown_keys(f"game:{game_id}:step:") else "result"
    return await _is_last(game_id, kind)


async def _is_last(game_id: int, kind: str) -> bool:
    keys = await shown_keys(f"game:{game_id}:{kind}:")
    return any([not await is_buried(key) for key in keys])


async def draw_lobby_step(game: Game, channel_id: int, parts: Sequence[CardPart]) -> None:
    """A lobby with room is its own step. A full one pings its players, with the ways to start."""
    prefix = f"game:{game.id}:full:"
    wanted = f"{prefix}{game.times_filled}"
    is_full = game.status is Status.GATHERING and game.is_full
    for key in await shown_keys(prefix):
        if key != wanted or not is_full:
            await hide(key)
    if is_full:
        post = step_post(game, await _full_lobby(game), parts)
        people = [*game.players, *filter(None, [game.host])]  # a host need not play
        pinging = Post(post.content, post.embed, post.rows, people)
        await show(game.guild_id, wanted, channel_id, pinging)


async def _full_lobby(game: Game) -> Step:
    settings = await guild_settings(game.guild_id, Settings)
    lines: list[Text] = [
        _("{players} — the lobby is full!", players=mentions(game.players)),
        _("Everyone presses **Ready**, and then any player starts the game.")
        if settings.ready_check
        else ONCE_SIDES_STAND
        if game.mode is Mode.TEAMS
        else _("Any player can start the game."),
    ]
    offered = {"ready": settings.ready_check, "start": True, "bans": settings.bans_per_player > 0}
    actions = [action for action, is_offered in offered.items() if is_offered]
    return Step("start", joined("\n", lines), [button(game, action) for action in actions])


async def point_to_thread(game: Game, channel_id: int, thread_id: int) -> None:
    """The players are looking at the full lobby's ping, so it shows them the way on."""
    text = _(
        "The game has started. It goes on in its thread: {thread}",
        thread=channel_mention(thread_id),
    )
    key = f"game:{game.id}:full:{game.times_filled}"
    await show(game.guild_id, key, channel_id, Post(text), edit_only=True)
