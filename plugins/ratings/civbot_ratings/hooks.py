"""Hooks that need neither Discord nor the site."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from tortoise import Model

from civbot import Effect, Member, ServerEntry, Text, emit, hookimpl
from civbot_game import Game, Note, redraw
from civbot_ratings import actions, grace, hookspecs, journal, preview, replay
from civbot_ratings.models import Grant, Opening, Rank, Season, Standing
from civbot_ratings.queries import changes_in
from civbot_ratings.seasons import every_season, seasons_in_use
from civbot_ratings.wording import signed

# A season that is given an earlier start than this is no news.
NEW_FOR = timedelta(days=7)


@hookimpl
def game_tables() -> list[type[Model]]:
    return [Season]


@hookimpl
async def results_changed(game: Game) -> None:
    await replay.follow(game)


@hookimpl
async def history_added(guild_id: int) -> None:
    await replay.mark_stale(guild_id, await seasons_in_use(guild_id))


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    await Opening.filter(member_id=old.id).update(member_id=new.id)
    await history_added(old.guild_id)


@hookimpl
async def correction_effects(game: Game) -> Text:
    return await preview.effects_of(game)


@hookimpl
async def on_ratings_stale(guild_id: int, game_id: int | None) -> None:
    await replay.refresh(guild_id)
    if game_id and (game := await Game.get_or_none(id=game_id, guild_id=guild_id)):
        await redraw(game)


@hookimpl
async def on_season_due(guild_id: int, season_id: int, ending: bool) -> None:
    await replay.catch_up(guild_id)
    await emit(guild_id, hookspecs.on_ratings_changed, guild_id)
    season, now = await Season.get_or_none(id=season_id), datetime.now(UTC)
    if ending:
        await grace.conclude(guild_id, season_id, is_new=True)
    elif season and season.starts_at and season.holds(now) and now < season.starts_at + NEW_FOR:
        await emit(guild_id, hookspecs.on_season_started, guild_id, season_id)


@hookimpl
async def on_podium_due(guild_id: int, season_id: int) -> None:
    await replay.catch_up(guild_id)
    await grace.conclude(guild_id, season_id, is_new=False)


@hookimpl
async def on_connected(guild_id: int) -> None:
    """A migration that changes the formula marks seasons stale, but cannot have them replayed."""
    if await Season.exists(guild_id=guild_id, stale=True):
        await emit(guild_id, hookspecs.on_ratings_stale, guild_id, None)
    ending = Season.filter(guild_id=guild_id, ends_at__gt=datetime.now(UTC))
    for season in await ending.filter(grace_until__isnull=True):  # an older version set its end
        await grace.set_notice(season)
        await grace.set_grace(season)
    if await Rank.exists(guild_id=guild_id):  # a role may have been deleted meanwhile
        await emit(guild_id, hookspecs.on_ranks_due, guild_id)


@hookimpl
async def on_plugins_changed(guild_id: int, plugins: list[str], enabled: bool) -> None:
    if enabled and "ratings" in plugins:
        await actions.follow_settings(guild_id)  # an older version may have left a change pending
        await grace.pin_latecomers(guild_id)
        await replay.rebuild(guild_id)
    elif await Standing.exists(season__guild_id=guild_id):
        await on_hidden_changed(guild_id)  # a plugin that hides players may have come or gone


@hookimpl
async def on_hidden_changed(guild_id: int) -> None:
    for season in await every_season(guild_id):
        await replay.publish_table(season)


@hookimpl
async def settings_changing(guild_id: int, plugin: str) -> list[Effect]:
    return await actions.follow_settings(guild_id) if plugin == "ratings" else []


@hookimpl
async def given_roles(guild_id: int) -> list[int]:
    """A removed rank counts until its role has been taken back from everyone."""
    ranks = await Rank.filter(guild_id=guild_id).values_list("role_id")
    held = await Grant.filter(guild_id=guild_id).distinct().values_list("role_id")
    return [role_id for (role_id,) in ranks + held]


@hookimpl
async def game_notes(game_ids: list[int], member_ids: set[int] | None) -> list[Note]:
    return [
        Note(game_id, "rating", signed(change.shown), change.shown, change.member_id, public=True)
        for game_id, changes in (await changes_in(game_ids, member_ids)).items()
        for change in changes
    ]


@hookimpl
def server_journal_texts() -> dict[str, Callable[[ServerEntry], Text]]:
    return journal.TEXTS
