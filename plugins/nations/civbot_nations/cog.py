"""`/nations`."""

from math import ceil

from nextcord.ext.commands import Cog

from civbot import HelpTopic, Refusal, Text, Translator, Words, compose, hookimpl, joined, languages
from civbot.discord import (
    Button,
    Embed,
    Field,
    Handler,
    Interaction,
    Post,
    command,
    option,
    share,
    share_button,
    suggests,
)
from civbot_game import Nation, find_nation, known_nations, namesakes, nation_label, search_nations
from civbot_game import nation as nation_of
from civbot_nations.figures import Counts, Rate, Verdict
from civbot_nations.masters import MOST_MASTERS, Master, masters_of
from civbot_nations.queries import Order, Scope, profile_of, seasons_of, table_of
from civbot_nations.wording import MASTERS, MODES, NO_GAMES, ORDERS, TYPES, VERDICTS

_ = Translator(__name__)

PAGE = 10
MARKS = {Verdict.ABOVE: "🔺", Verdict.BELOW: "🔻"}
INTERVALS = _("In brackets: where the true rate probably lies (95%)")


class NationsCog(Cog):
    @command(_.pgettext("command", "nations"), _("How often nations are picked, banned and win"))
    async def nations(
        self,
        interaction: Interaction,
        nation: str = option(_("nation"), _("One nation in detail"), default=None),
        season: str = option(_("season"), _("Only this season"), default=None),
        rules: str = option(_("type"), _("Only this game type"), choices=TYPES, default=None),
        mode: str = option(_("mode"), _("Only this mode"), choices=MODES, default=None),
        order: str = option(_("order"), _("What comes first"), choices=ORDERS, default=None),
    ) -> None:
        guild_id = interaction.actor.guild_id
        scope = Scope(guild_id, await _season_id(guild_id, season), rules or "", mode or "")
        if not nation:
            post, _named = await _page(scope, Order(order or Order.PLAYED), 1)
        elif found := find_nation(nation, known_nations()):
            post, _named = await _profile(scope, found)
        else:
            raise Refusal(_("“{name}” is not one nation. Choose from the list.", name=nation))
        await interaction.reply(post)

    @suggests(nations, "nation")
    async def suggest_nation(self, interaction: Interaction, typed: str) -> None:
        found = search_nations(typed, {namesakes(key)[0] for key in known_nations()})
        await interaction.suggest((each.name, each.key) for each in found)

    @suggests(nations, "season")
    async def suggest_season(self, interaction: Interaction, typed: str) -> None:
        seasons = reversed(await seasons_of(interaction.actor.guild_id))
        fitting = (each for each in seasons if typed.casefold() in str(each.title).casefold())
        await interaction.suggest((each.title, f"#{each.id}") for each in fitting)


async def _season_id(guild_id: int, typed: str | None) -> int:
    if not typed:
        return 0
    for season in await seasons_of(guild_id):
        title = compose("{title}", title=season.title)
        names = (f"#{season.id}", *map(title.in_language, languages()))
        if typed.strip().casefold() in map(str.casefold, names):
            return season.id
    raise Refusal(_("There is no season “{name}”.", name=typed))


async def _title(subject: Words, scope: Scope) -> Text:
    seasons = {each.id: each.title for each in await seasons_of(scope.guild_id)}
    narrowed = [seasons.get(scope.season), MODES.get(scope.mode), TYPES.get(scope.rules)]
    return joined(" · ", [subject, *narrowed])


def _rate(rate: Rate) -> Text:
    counted = _("{hits} of {cases}", hits=rate.hits, cases=rate.cases)
    if not rate.is_telling:
        return counted
    share, low, high = (round(100 * each) for each in (rate.share, *rate.interval))
    template = "{counted}, **{share}%** ({low}–{high}%)"
    return compose(template, counted=counted, share=share, low=low, high=high)


def _wins(counts: Counts) -> Text:
    if not counts.played:
        return _("not played")
    expected = _("expected {share}", share=format(counts.expected_share, ".0%"))
    verdict = joined(" ", [MARKS.get(counts.verdict), VERDICTS[counts.verdict]])
    won = _("won {rate}", rate=_rate(counts.wins))
    return joined(" · ", [won, expected if counts.wins.is_telling else None, verdict])


def _demand(counts: Counts) -> Text | None:
    picks = _("picked {rate}", rate=_rate(counts.picks)) if counts.offered else None
    bans = _("banned {rate}", rate=_rate(counts.bans)) if counts.bannable else None
    return joined(" · ", [picks, bans]) if picks or bans else None


def _record(master: Master) -> Text:
    return _(
        "{name}: won {hits} of {cases}",
        name=master.member.name,
        hits=master.won,
        cases=master.played,
    )


def _best(masters: list[Master] | None) -> Text | None:
    if not masters:
        return None
    [(member, won, played)] = masters
    return _(
        "{name} plays it best: won {hits} of {cases}", name=member.name, hits=won, cases=played
    )


def _packed(scope: Scope) -> str:
    return f"{scope.season}:{scope.rules}:{scope.mode}"


async def _page(scope: Scope, order: Order, page: int) -> tuple[Post, list[int]]:
    """With the ids of the members whom it names."""
    table, title = await table_of(scope), await _title(_("Nations"), scope)
    if not (rows := table.rows(order)):
        return Post(embed=Embed(title, NO_GAMES)), []
    pages = ceil(len(rows) / PAGE)
    page = min(max(page, 1), pages)
    shown = rows[(page - 1) * PAGE : page * PAGE]
    best = await masters_of(scope, 1, [each.key for each, _counts in shown])
    fields = [
        Field(
            nation_label(each.key),
            joined("\n", [_wins(counts), _demand(counts), _best(best.get(each.key))]),
        )
        for each, counts in shown
    ]
    summary = [
        _.ngettext("{n} game", "{n} games", table.games),
        ORDERS[order],
        _("page {page} of {pages}", page=page, pages=pages) if pages > 1 else None,
    ]
    view = f"{_packed(scope)}:{order}"
    buttons = [
        Button(label, f"nations:page:{view}:{target}", disabled=not 1 <= target <= pages)
        for label, target in ((_("Previous"), page - 1), (_("Next"), page + 1))
        if pages > 1
    ]
    buttons.append(share_button(f"nations:share-page:{view}:{page}"))
    embed = Embed(title, joined(" · ", summary), fields, footer=INTERVALS)
    named = [master.member.id for each, _counts in shown for master in best.get(each.key, ())]
    return Post(embed=embed, rows=[buttons]), named


async def _profile(scope: Scope, nation: Nation) -> tuple[Post, list[int]]:
    profile = await profile_of(scope, nation.key)
    masters = (await masters_of(scope, MOST_MASTERS, [nation.key])).get(nation.key, [])
    best = [Field(MASTERS, joined("\n", map(_record, masters)))] if masters else []
    fields = [
        Field(name, joined("\n", (_split_line(*row) for row in rows)))
        for name, rows in profile.splits
    ]
    summary = joined("\n", [_wins(profile.total), _demand(profile.total)])
    colour = int(nation.background[1:], 16)
    title = await _title(nation.name, scope)
    embed = Embed(title, summary, best + fields, colour, footer=INTERVALS)
    button = share_button(f"nations:share-nation:{_packed(scope)}:{nation.key}")
    return Post(embed=embed, rows=[[button]]), [master.member.id for master in masters]


def _split_line(name: Words, counts: Counts) -> Text:
    return compose("**{name}**: {wins}", name=name, wins=_wins(counts))


async def turn_page(
    interaction: Interaction, season: int, rules: str, mode: str, order: Order, page: int
) -> None:
    scope = Scope(interaction.actor.guild_id, season, rules, mode)
    post, _named = await _page(scope, order, page)
    await interaction.update(post)


async def share_page(
    interaction: Interaction, season: int, rules: str, mode: str, order: Order, page: int
) -> None:
    scope = Scope(interaction.actor.guild_id, season, rules, mode)
    await share(interaction, *await _page(scope, order, page))


async def share_nation(
    interaction: Interaction, season: int, rules: str, mode: str, key: str
) -> None:
    scope = Scope(interaction.actor.guild_id, season, rules, mode)
    await share(interaction, *await _profile(scope, nation_of(key)))


@hookimpl
def cogs() -> list[Cog]:
    return [NationsCog()]


@hookimpl
def components() -> dict[str, Handler]:
    return {"page": turn_page, "share-page": share_page, "share-nation": share_nation}


@hookimpl
async def help_topics(guild_id: int) -> list[HelpTopic]:
    text = _(
        "`/nations` shows how often each nation is picked when offered, banned and wins. "
        "It says “above expectation” only when neither luck nor the players' ratings explain it."
    )
    return [HelpTopic(_("Nations"), text, 70)]
