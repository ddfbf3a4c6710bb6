"""The plugin's part of the card, and the messages that stand beside it."""

from datetime import UTC, datetime, timedelta

from nextcord import ButtonStyle

from civbot import Actor, Member, Text, Translator, compose, joined
from civbot.discord import Button, Field, Post, mentions, timestamp
from civbot_game import CardPart, Game, Seat, Status, Step, call_version, game_name, runs_lobby
from civbot_lobbies.queries import (
    awaited_guests,
    members_in_order,
    near_expiry,
    ready_deadline,
    terms_of,
    waitlist_of,
)
from civbot_lobbies.wording import MIRROR

_ = Translator(__name__)

OFFER_STANDS = timedelta(hours=3)


def leave_line_button(game_id: int) -> Button:
    return Button(_("Leave the waitlist"), f"lobbies:unwait:{game_id}")


def _mirror(game: Game) -> list[Text]:
    return [joined(" ", ["🪞", MIRROR])] if game.mirror else []


async def lobby_part(game: Game) -> CardPart:
    line, guests = await waitlist_of(game), await awaited_guests(game)
    lines, fields, text = _mirror(game), [], None
    if (await terms_of(game)).by_invitation:
        lines.append(joined(" ", ["🔒", _("By invitation only")]))
    if guests:
        fields.append(Field(_("Invited"), joined(", ", (each.name for each in guests))))
    if line:
        numbered = (compose("{n}) {name}", n=n, name=each.name) for n, each in enumerate(line, 1))
        fields.append(Field(_("Waitlist"), joined("\n", numbered)))
    wait = [Button(_("Waitlist"), f"lobbies:wait:{game.id}")] if game.is_full else []
    if until := await ready_deadline(game):
        text = _(
            "⏳ The ready check ends {when}. Whoever is silent then gives up their seat.",
            when=timestamp(until),
        )
    expiry = await near_expiry(game)
    return CardPart(
        lines=lines,
        fields=fields,
        buttons=[*wait, *([leave_line_button(game.id)] if line else [])],
        step=Step("waitlist", text, wait),
        posts={f"expiry:{expiry.timestamp():.0f}": await _warning(game, expiry)} if expiry else {},
    )


async def _warning(game: Game, expiry: datetime) -> Post:
    ids = [game.host_id, *(player.id for player in game.players)]
    people = await members_in_order([key for key in dict.fromkeys(ids) if key])
    text = _("⏰ This lobby has been quiet, and expires {when}.", when=timestamp(expiry))
    keep = Button(_("Keep it open"), f"lobbies:keep:{game.id}", ButtonStyle.success)
    return Post(joined("\n", [mentions(people), text]), rows=[[keep]], pings=people)


async def later_part(game: Game) -> CardPart:
    name = [compose("🏷️ {name}", name=game.name)] if game.name and game.number else []
    posts = {}
    if game.status is Status.ONGOING and (line := await waitlist_of(game)):
        if game.started_at and datetime.now(UTC) - game.started_at < OFFER_STANDS:
            posts["sequel"] = _offer(game, line)
        for seat in game.open_calls:
            posts[f"first-call:{seat.occupant.id}"] = _first_call(game, seat, line)
    return CardPart(lines=[*name, *_mirror(game)], posts=posts)


def _offer(game: Game, line: list[Member]) -> Post:
    text = _(
        "{game} has started without you. You can gather another, and you are called first if "
        "this one needs a substitute.",
        game=game_name(game),
    )
    sequel = Button(_("Play in a new lobby"), f"lobbies:sequel:{game.id}", ButtonStyle.success)
    rows = [[sequel, leave_line_button(game.id)]]
    return Post(joined("\n", [mentions(line), text]), rows=rows, pings=line)


def _first_call(game: Game, seat: Seat, line: list[Member]) -> Post:
    text = _("🔁 {game} needs a substitute, and you were waiting for it.", game=game_name(game))
    label = _("Substitute for {player}", player=game.name_of(seat.player))
    action = f"lobbies:take:{game.id}:{seat.id}"
    take = Button(label, action, ButtonStyle.primary, seen=call_version(seat))
    rows = [[take, leave_line_button(game.id)]]
    return Post(joined("\n", [mentions(line), text]), rows=rows, pings=line)


def menu_part(game: Game, actor: Actor) -> CardPart | None:
    """One button, since the host's menu fills its five rows."""
    invite = Button(_("Invite players"), f"lobbies:guests:{game.id}")
    return CardPart(buttons=[invite]) if runs_lobby(game, actor) else None
