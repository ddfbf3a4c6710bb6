"""Ratings in Discord."""

from nextcord.ext.commands import Cog

from civbot import Finding, HelpTopic, Translator, hookimpl
from civbot.discord import Handler
from civbot_game import games_under_way, redraw
from civbot_ratings.cog import card, doctor, ladders, pinned, ranks, roles, seasons, tables
from civbot_ratings.cog.card import game_card
from civbot_ratings.cog.pinned import (
    on_pinned_table_aged,
    on_pinned_table_due,
    on_post_deleted,
    on_settings_changed,
)
from civbot_ratings.cog.podium import (
    on_podium_changed,
    on_season_ended,
    on_season_ending,
    on_season_started,
    on_season_waiting,
)
from civbot_ratings.cog.roles import member_returned, on_rank_lost, on_ranks_due, on_role_deleted

_ = Translator(__name__)

__all__ = [
    "game_card",
    "member_returned",
    "on_pinned_table_aged",
    "on_pinned_table_due",
    "on_podium_changed",
    "on_post_deleted",
    "on_rank_lost",
    "on_ranks_due",
    "on_role_deleted",
    "on_season_ended",
    "on_season_ending",
    "on_season_started",
    "on_season_waiting",
    "on_settings_changed",
]


@hookimpl
def cogs() -> list[Cog]:
    return [tables.TablesCog(), seasons.SeasonsCog(), ladders.LaddersCog(), ranks.RanksCog()]


@hookimpl
def components() -> dict[str, Handler]:
    return {
        "explain": card.explain,
        "whose": card.explain_another,
        "which": tables.explain_chosen,
        "page": tables.turn_page,
        "steps": card.explain_in_full,
        "share-change": card.share_change,
        "share-table": tables.share_table,
        "share-rating": tables.share_rating,
        "pin": pinned.pin,
        "unpin": pinned.unpin,
        "seasons": seasons.turn_page,
        "agree": seasons.agree,
        "add-ladder": ladders.agree_to_add,
        "remove-ladder": ladders.agree_to_remove,
        "set-ladder": ladders.agree_to_set,
    }


@hookimpl
async def on_ratings_changed(guild_id: int) -> None:
    for game in await games_under_way(guild_id):
        await redraw(game)
    await pinned.follow_table(guild_id)
    await roles.follow_ratings(guild_id)


@hookimpl
async def doctor_checks() -> list[Finding]:
    return await doctor.check_ranks()


@hookimpl
async def help_topics(guild_id: int) -> list[HelpTopic]:
    text = _(
        "A win lifts your rating, the more so against stronger players, and places count too. "
        "`/leaderboard` shows the season's table, and `/rating` explains each of your changes."
    )
    power = _("`/season start` begins a season, and `/ladder add` rates some games apart.")
    return [HelpTopic(_("Ratings"), text, 70), HelpTopic(_("Ratings"), power, 70, admin=True)]
