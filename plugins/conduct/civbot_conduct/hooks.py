"""Hooks that need neither Discord nor the site."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from civbot import (
    Actor,
    Member,
    Refusal,
    ServerEntry,
    Text,
    Translator,
    emit,
    guild_record,
    guild_zone,
    hookimpl,
    job,
    only_if,
)
from civbot_conduct import hookspecs, wording
from civbot_conduct.actions.entries import add_entry, sum_up
from civbot_conduct.actions.marks import MARKS, follow_game, follow_marks, note_mark
from civbot_conduct.actions.sanctions import keep_hidden, unseat_all
from civbot_conduct.bars import bar_of
from civbot_conduct.models import Bar, Entry, Kind, Summary
from civbot_conduct.queries import suspension_of
from civbot_game import Game

_ = Translator(__name__)


@hookimpl
async def seat_promising(member: Member, actor: Actor, at: datetime) -> None:
    suspension = await suspension_of(member)
    if suspension is None or suspension.until <= at:
        return
    is_own = actor.member.id == member.id
    if not (is_own or (actor.is_moderator and not actor.is_bot)):
        raise Refusal(_("{player} cannot take a seat now.", player=member.name))
    zone = await guild_zone(member.guild_id)
    raise Refusal(wording.suspended(suspension, zone, None if is_own else member))


@hookimpl(tryfirst=True)  # a waitlist goes on after a refusal, so nothing may be written before it
async def player_seating(game: Game, member: Member, actor: Actor) -> None:
    if not game.has_result:  # afterwards a moderator only records who played
        await seat_promising(member, actor, datetime.now(UTC))


@hookimpl
async def game_created(game: Game) -> None:
    """Hosting with no seat is closed to them too."""
    summary = await guild_record(game.guild_id, Summary)
    if game.host_id and not game.seats and (summary.has_bars or game.host_id in summary.suspended):
        host = await Member.get(id=game.host_id)
        await seat_promising(host, Actor(host), datetime.now(UTC))


@hookimpl
async def players_absent(game: Game, members: list[Member]) -> None:
    for member in members:
        await note_mark(game, None, Kind.ABSENCE, member)


@hookimpl
async def game_starting(game: Game) -> None:
    if game.times_filled > 1:  # someone who missed a ready check may have come after all
        await follow_marks(game, None)


@hookimpl
async def marks_changed(
    game: Game, actor: Actor | None, quitters: list[Member], no_shows: list[Member]
) -> None:
    await follow_marks(game, actor)
    for kind, members in ((Kind.QUIT, quitters), (Kind.NO_SHOW, no_shows)):
        for member in members:
            await note_mark(game, actor, kind, member)


@hookimpl
async def hidden_players(guild_id: int) -> list[int]:
    return (await guild_record(guild_id, Summary)).hidden


@hookimpl
def server_journal_texts() -> dict[str, Callable[[ServerEntry], Text]]:
    return wording.JOURNAL


async def _is_back(plugins: list[str], enabled: bool) -> bool:
    return enabled and "conduct" in plugins


@hookimpl
@only_if(_is_back)
async def on_plugins_changed(guild_id: int) -> None:
    """Marks that were removed meanwhile are taken back. Those set meanwhile cause nothing."""
    marked = Entry.filter(guild_id=guild_id, kind__in=MARKS).distinct()
    for (game_id,) in await marked.values_list("game_id"):
        await follow_game(guild_id, game_id)
    await unseat_all(guild_id)
    await emit(guild_id, hookspecs.on_matters_changed, guild_id)


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    await Entry.filter(member_id=old.id).update(member_id=new.id)
    await Entry.filter(author_id=old.id).update(author_id=new.id)
    summary = await guild_record(old.guild_id, Summary)
    if summary.has_bars and (bar := await bar_of(old)):
        days = (bar.until - datetime.now(UTC)).days + 1
        since = bar.until - timedelta(days=days)
        await add_entry(Kind.SUSPENSION, new, None, since=since, until=bar.until, days_given=days)
        await bar.delete()
    if old.id in summary.hidden:
        await keep_hidden(old.guild_id, set(summary.hidden) - {old.id} | {new.id})
    if summary != Summary():
        await sum_up(old.guild_id)
        await emit(old.guild_id, hookspecs.on_records_merged, old.guild_id)


@hookimpl
async def on_records_merged(guild_id: int) -> None:
    await unseat_all(guild_id)


@job(every=timedelta(minutes=15))
async def drop_ended_bars() -> None:
    """A job of the whole installation, so that a hash goes even where the plugin is off."""
    await Bar.filter(until__lte=datetime.now(UTC)).delete()
