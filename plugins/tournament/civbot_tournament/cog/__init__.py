"""Tournaments in Discord."""

from datetime import UTC, datetime

from nextcord.ext.commands import Cog

from civbot import HelpTopic, Translator, compose, emit, hookimpl, joined, only_if
from civbot.discord import Handler, recheck_posts, timestamp
from civbot_game import CardPart, Game, Status
from civbot_tournament import hookspecs
from civbot_tournament.bracket import load_bracket, table_of
from civbot_tournament.cog import commands, controls
from civbot_tournament.cog.posts import draw
from civbot_tournament.models import LIVE, Tournament
from civbot_tournament.wording import full_name, stake

_ = Translator(__name__)


@hookimpl
def cogs() -> list[Cog]:
    return [commands.TournamentCog()]


@hookimpl
def components() -> dict[str, Handler]:
    return controls.HANDLERS


@hookimpl
async def on_tournament_changed(tournament_id: int) -> None:
    await draw(await load_bracket(await Tournament.get(id=tournament_id)))


@hookimpl
async def game_card(game: Game) -> CardPart | None:
    if (table := await table_of(game)) is None:
        return None
    title = compose("🏆 **{name}**", name=table.tournament.name)
    facts = [title, full_name(table.round, table.number), stake(table.is_final, table.quota)]
    lines, now = [joined(" · ", facts)], datetime.now(UTC)
    if game.status is Status.GATHERING and game.planned_for and game.planned_for > now:
        lines.append(
            _("Agree on an evening, and start by {when}.", when=timestamp(game.planned_for, "f"))
        )
    elif game.status is Status.ONGOING and table.quota > 1:
        lines.append(_("Give the places when you finish: they decide who goes on."))
    return CardPart(lines=lines)


async def _is_a_post(key: str) -> bool:
    return key.startswith("tournament:") and key.endswith(":post")


@hookimpl
@only_if(_is_a_post)
async def on_post_deleted(guild_id: int, key: str) -> None:
    await emit(guild_id, hookspecs.on_tournament_changed, int(key.split(":")[1]))


async def _has_live(guild_id: int) -> bool:
    return await Tournament.exists(guild_id=guild_id, state__in=LIVE)


@hookimpl
@only_if(_has_live)
async def on_connected(guild_id: int) -> None:
    """Finds the posts that were deleted while the bot could not hear of it."""
    for tournament in await Tournament.filter(guild_id=guild_id, state__in=LIVE):
        await recheck_posts(f"tournament:{tournament.id}:post")
        await emit(guild_id, hookspecs.on_tournament_changed, tournament.id)


@hookimpl
async def help_topics() -> list[HelpTopic]:
    text = _("`/tournament show` has the rounds, and buttons to sign up or withdraw.")
    title, power = _("Tournaments"), _("`/tournament create` announces one.")
    return [HelpTopic(title, text, 60), HelpTopic(title, power, 60, admin=True)]
