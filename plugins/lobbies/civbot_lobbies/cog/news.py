"""Pings that are sent once."""

from datetime import UTC, datetime, timedelta

from nextcord import ButtonStyle

from civbot import Member, Text, Translator, joined, version
from civbot.discord import Button, Post, announce, fetch_actor, mentions
from civbot_game import Game, Status, game_title, load_game
from civbot_lobbies.actions.admission import seatable, wanted_at
from civbot_lobbies.actions.pings import choose_pinged, lacking
from civbot_lobbies.actions.waiting import pass_over
from civbot_lobbies.models import Standing
from civbot_lobbies.queries import awaited_guests, members_in_order

_ = Translator(__name__)

STILL_NEWS = timedelta(minutes=30)


async def _tell(game: Game, key: str, people: list[Member], text: Text, *buttons: Button) -> None:
    if people and game.channel_id:
        post = Post(joined("\n", [mentions(people), text]), rows=[buttons], pings=people)
        await announce(game.guild_id, f"lobbies:{game.id}:{key}", game.channel_id, post)


def _join_button(game: Game) -> Button:
    return Button(_("Join"), f"lobbies:wait:{game.id}", ButtonStyle.success)


async def ping_watchers(game_id: int) -> None:
    game = await choose_pinged((await load_game(game_id, seats=False)).guild_id, game_id)
    if game is None:
        return
    # The last ones chosen, and not those chosen just now: this may be a second attempt.
    lately = Standing.filter(game_id=game.id, pinged_at__gt=datetime.now(UTC) - STILL_NEWS)
    pinged = await lately.order_by("pinged_at", "id").values_list("pinged_at", "member_id")
    if not pinged:
        return
    last = pinged[-1][0]
    people = await members_in_order([member_id for at, member_id in pinged if at == last])
    text = _.ngettext(
        "📣 **{game}** lacks just {n} player.",
        "📣 **{game}** lacks just {n} players.",
        lacking(game),
        game=game_title(game),
    )
    mute = Button(_("Stop these pings"), "lobbies:mute")
    await _tell(game, f"short:{last.timestamp()}", people, text, _join_button(game), mute)


async def tell_seated(game_id: int, member_id: int, at: str) -> None:
    """Discord does not tell the bot who leaves the server, so it asks now."""
    game = await load_game(game_id)
    member = next((player for player in game.players if player.id == member_id), None)
    if not (member and member.user_id) or game.status is not Status.GATHERING:
        return
    actor = await fetch_actor(game.guild_id, member.user_id)
    if actor is None or actor.timed_out:
        await pass_over(game.guild_id, game.id, member)
        return
    text = _(
        "🎟️ **{game}**: a seat has come free, and it is yours. Press **Leave** if you cannot play.",
        game=game_title(game),
    )
    await _tell(game, f"seated:{member_id}:{at}", [member], text)


async def tell_invited(game_id: int, member_ids: list[int], at: str) -> None:
    game = await load_game(game_id)
    if game.status is Status.GATHERING:
        invited = [each for each in await awaited_guests(game) if each.id in member_ids]
        guests = await seatable(invited, wanted_at(game))
        text = _("✉️ **{game}**: you are invited.", game=game_title(game))
        await _tell(game, f"invited:{version([member_ids, at])}", guests, text, _join_button(game))
