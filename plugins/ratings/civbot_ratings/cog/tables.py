"""`/leaderboard` and `/rating`."""

import nextcord
from nextcord.ext.commands import Cog

from civbot import Member, Refusal, Role, Text, Translator, compose, joined
from civbot.discord import (
    Embed,
    Field,
    Interaction,
    Menu,
    Option,
    Post,
    command,
    look_up,
    option,
    share,
    share_button,
    suggests,
)
from civbot_game import Game, game_name, get_game, hidden_in, meant_game
from civbot_ratings.cog.card import explained
from civbot_ratings.cog.lines import Page, line, table_footer, table_title
from civbot_ratings.cog.options import (
    ladder_option,
    season_option,
    suggest_ladders,
    suggest_seasons,
)
from civbot_ratings.cog.pinned import pin_buttons
from civbot_ratings.models import Season
from civbot_ratings.queries import Row, history_of, leaderboard, row_of, standing_of, standings
from civbot_ratings.seasons import every_season, find_season, latest_of, of_ladder
from civbot_ratings.tables import find_table
from civbot_ratings.wording import NO_GAMES, entry_rules, movement, record, signed

_ = Translator(__name__)

RECENT_GAMES = 10


class TablesCog(Cog):
    @command(_("leaderboard"), _("The season's best players"))
    async def leaderboard(
        self,
        interaction: Interaction,
        season: str = season_option(default=None),
        ladder: str = ladder_option(),
    ) -> None:
        shown = await find_table(interaction.actor.guild_id, season, ladder)
        await interaction.reply(await _page(interaction, shown, 1))

    @command(_("rating"), _("A player's rating, and why it changed"))
    async def rating(
        self,
        interaction: Interaction,
        player: nextcord.User = option(_("player"), _("Who, if not you"), default=None),
        season: str = season_option(default=None),
        number: int = option(
            _("game"), _("Explain the game with this number"), default=None, min_value=1
        ),
        ladder: str = ladder_option(),
    ) -> None:
        actor = interaction.actor
        member = await look_up(actor.guild_id, player) if player else actor.member
        if number:
            game = await meant_game(interaction, number)
            post, _named = await explained(game, member.id)
            await interaction.reply(post)
        else:
            await interaction.reply(
                await _rating(await find_table(actor.guild_id, season, ladder), member)
            )

    @suggests(leaderboard, "season")
    @suggests(rating, "season")
    async def suggest_season(
        self, interaction: Interaction, typed: str, ladder: str | None = None
    ) -> None:
        await suggest_seasons(interaction, typed, ladder, all_time=True)

    @suggests(leaderboard, "ladder")
    @suggests(rating, "ladder")
    async def suggest_ladder(self, interaction: Interaction, typed: str) -> None:
        await suggest_ladders(interaction, typed)


def _table(season: Season, page: Page[Row], players: int, own: Row | None) -> Embed:
    lines = [line(row, own) for row in page.items]
    if own and own not in page.items:
        lines += [compose("⋯"), line(own, own)]
    text = joined("\n", lines) if lines else NO_GAMES
    return Embed(table_title(season), text, footer=table_footer(season, players, page.label))


async def _page(interaction: Interaction, season: Season, number: int) -> Post:
    actor, everyone = interaction.actor, await standings(season)
    rows = [row for row in everyone if row.place]
    page = Page(rows, number)
    buttons = page.buttons(f"ratings:page:{season.id}")
    if rows:
        buttons.append(share_button(f"ratings:share-table:{season.id}:{page.number}"))
    may_pin = actor.role >= Role.ADMIN and season == await find_season(actor.guild_id, None)
    return Post(
        embed=_table(season, page, len(rows), row_of(everyone, actor.member)),
        rows=[buttons, await pin_buttons(interaction) if may_pin else []],
    )


async def turn_page(interaction: Interaction, season_id: int, page: int) -> None:
    season = await find_table(interaction.actor.guild_id, f"#{season_id}")
    await interaction.update(await _page(interaction, season, page))


async def share_table(interaction: Interaction, season_id: int, number: int) -> None:
    season = await find_table(interaction.actor.guild_id, f"#{season_id}")
    rows = await leaderboard(season)
    page = Page(rows, number)
    post = Post(embed=_table(season, page, len(rows), None))
    await share(interaction, post, [row.id for row in page.items])


async def share_rating(interaction: Interaction, season_id: int, member_id: int) -> None:
    guild_id = interaction.actor.guild_id
    member = await Member.get_or_none(id=member_id, guild_id=guild_id)
    if member is None:
        raise Refusal(_("This player was merged with another. Ask for the rating again."))
    season = await find_table(guild_id, f"#{season_id}")
    await share(interaction, await _rating(season, member), [member.id])


async def _rating(season: Season, member: Member) -> Post:
    title = joined(" · ", [member.name, season.title])
    row = await standing_of(season, member)
    history = await history_of(member, season, RECENT_GAMES)
    if row is None:
        return Post(embed=Embed(title, joined("\n", [NO_GAMES, await _elsewhere(season, member)])))
    games = await Game.in_bulk([each.game_id for each in history], "id")
    recent = [(games[each.game_id], each.changes[member.id]) for each in reversed(history)]
    is_hidden = member.id in await hidden_in(season.guild_id)
    rules = _("hidden by a moderator") if is_hidden else joined(", ", entry_rules(season))
    summary = [
        compose("**{rating}**", rating=round(row.rating)),
        _("#{place} on the leaderboard", place=row.place)
        if row.place
        else _("not on the leaderboard ({rules})", rules=rules),
        *record(row.games, row.wins),
    ]
    lines = (
        joined(" · ", [game_name(game), movement(c), signed(c.shown), "🏆" * c.won, "🚪" * c.quit])
        for game, c in recent
    )
    options = [Option(game_name(game), str(game.id), signed(c.shown)) for game, c in recent]
    sharing = [share_button(f"ratings:share-rating:{season.id}:{member.id}")]
    explaining = Menu(_("Explain a change"), f"ratings:which:{member.id}", options)
    if not recent:  # the rating is an opening one
        return Post(embed=Embed(title, joined(" · ", summary)), rows=[sharing])
    return Post(
        embed=Embed(title, joined(" · ", summary), [Field(_("Latest games"), joined("\n", lines))]),
        # An explanation is of the change in the game's own season.
        rows=[sharing] if season.all_time else [explaining, sharing],
    )


async def _elsewhere(season: Season, member: Member) -> Text | None:
    """Or whoever has just won their first team game would think that it did not count."""
    seasons = await every_season(season.guild_id)
    others = dict.fromkeys(
        s.ladder for s in seasons if s.ladder != season.ladder and not s.all_time
    )
    ratings = [
        compose("{season}: **{rating}**", season=latest.title, rating=round(row.rating))
        for latest in (latest_of(of_ladder(seasons, name)) for name in others)
        if (row := await standing_of(latest, member))
    ]
    return joined("\n", ratings) if ratings else None


async def explain_chosen(interaction: Interaction, member_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, int(interaction.values[0]))
    post, _named = await explained(game, member_id)
    await interaction.reply(post)
