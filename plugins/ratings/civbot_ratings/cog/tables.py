"""`/leaderboard` and `/rating`."""

from math import ceil
from typing import Any

import nextcord
from nextcord.ext.commands import Cog

from civbot import Member, Text, Translator, Words, compose, joined
from civbot.discord import (
    Button,
    Embed,
    Field,
    Interaction,
    Menu,
    Option,
    Post,
    command,
    look_up,
    option,
    suggests,
)
from civbot_game import Game, game_name, get_game, meant_game
from civbot_ratings.cog.card import explained
from civbot_ratings.models import Season
from civbot_ratings.queries import Row, history_of, row_of, standings
from civbot_ratings.seasons import find_season, seasons_of
from civbot_ratings.wording import MEDALS, NO_GAMES, entry_rules, movement, record, signed

_ = Translator(__name__)

PAGE = 15
RECENT_GAMES = 10


def season_option(**more: Any) -> Any:
    return option(_("season"), _("Which season"), **more)


async def suggest_seasons(interaction: Interaction, typed: str) -> None:
    seasons = reversed(await seasons_of(interaction.actor.guild_id))
    await interaction.suggest(
        (each.title, f"#{each.id}")
        for each in seasons
        if typed.casefold() in str(each.title).casefold()
    )


class TablesCog(Cog):
    @command(_("leaderboard"), _("The season's best players"))
    async def leaderboard(
        self, interaction: Interaction, season: str = season_option(default=None)
    ) -> None:
        shown = await find_season(interaction.actor.guild_id, season)
        await interaction.reply(await _page(shown, interaction.actor.member, 1))

    @command(_("rating"), _("A player's rating, and why it changed"))
    async def rating(
        self,
        interaction: Interaction,
        player: nextcord.User = option(_("player"), _("Who, if not you"), default=None),
        season: str = season_option(default=None),
        number: int = option(
            _("game"), _("Explain the game with this number"), default=None, min_value=1
        ),
    ) -> None:
        actor = interaction.actor
        member = await look_up(actor.guild_id, player) if player else actor.member
        if number:
            game = await meant_game(interaction, number)
            await interaction.reply(await explained(game, member.id))
        else:
            await interaction.reply(
                await _rating(await find_season(actor.guild_id, season), member)
            )

    @suggests(leaderboard, "season")
    async def suggest_table(self, interaction: Interaction, typed: str) -> None:
        await suggest_seasons(interaction, typed)

    @suggests(rating, "season")
    async def suggest_rating(self, interaction: Interaction, typed: str) -> None:
        await suggest_seasons(interaction, typed)


def line(row: Row, own: Row | None = None) -> Text:
    place = MEDALS.get(row.place or 0) or compose("`{place:>2}`", place=row.place or "—")
    head = compose("{place} **{name}**", place=place, name=row.name)
    facts: list[Words] = [head, str(round(row.rating)), *record(row.games, row.wins)]
    return joined(" · ", [*facts, _("◀ you") if row is own else None])


async def _page(season: Season, viewer: Member, page: int) -> Post:
    everyone = await standings(season)
    rows, own = [row for row in everyone if row.place], row_of(everyone, viewer)
    pages = max(1, ceil(len(rows) / PAGE))
    page = min(max(page, 1), pages)
    shown = rows[(page - 1) * PAGE : page * PAGE]
    lines = [line(row, own) for row in shown]
    if own and own not in shown:
        lines += [compose("⋯"), line(own, own)]
    footer = [
        _.ngettext("{n} player", "{n} players", len(rows)),
        _("page {page} of {pages}", page=page, pages=pages) if pages > 1 else None,
        *entry_rules(season),
    ]
    buttons = [
        Button(label, f"ratings:page:{season.id}:{target}", disabled=not 1 <= target <= pages)
        for label, target in ((_("Previous"), page - 1), (_("Next"), page + 1))
    ]
    embed = Embed(
        joined(" · ", [_("Leaderboard"), season.title]),
        joined("\n", lines) if everyone else NO_GAMES,
        footer=joined(" · ", footer),
    )
    return Post(embed=embed, rows=[buttons] if pages > 1 else [])


async def turn_page(interaction: Interaction, season_id: int, page: int) -> None:
    season = await find_season(interaction.actor.guild_id, f"#{season_id}")
    await interaction.update(await _page(season, interaction.actor.member, page))


async def _rating(season: Season, member: Member) -> Post:
    title = joined(" · ", [member.name, season.title])
    row = row_of(await standings(season), member)
    history = await history_of(member, season, RECENT_GAMES)
    if row is None or not history:
        return Post(embed=Embed(title, NO_GAMES))
    games = await Game.in_bulk([each.game_id for each in history], "id")
    recent = [(games[each.game_id], each.changes[member.id]) for each in reversed(history)]
    rules = joined(", ", entry_rules(season))
    summary = [
        compose("**{rating}**", rating=round(row.rating)),
        _("#{place} on the leaderboard", place=row.place)
        if row.place
        else _("not on the leaderboard ({rules})", rules=rules),
        *record(row.games, row.wins),
    ]
    lines = (
        joined(" · ", [game_name(game), movement(c), signed(c.amount), "🏆" * c.won, "🚪" * c.quit])
        for game, c in recent
    )
    options = [Option(game_name(game), str(game.id), signed(c.amount)) for game, c in recent]
    return Post(
        embed=Embed(title, joined(" · ", summary), [Field(_("Latest games"), joined("\n", lines))]),
        rows=[Menu(_("Explain a change"), f"ratings:which:{member.id}", options)],
    )


async def explain_chosen(interaction: Interaction, member_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, int(interaction.values[0]))
    await interaction.reply(await explained(game, member_id))
