"""A tournament's messages: its post, a call for each table in trouble, and the champion's."""

from nextcord import ButtonStyle

from civbot import CoreSettings, Text, Translator, collect, compose, guild_settings, joined
from civbot.discord import (
    Button,
    Embed,
    Field,
    Post,
    announce,
    hide,
    mention,
    role_mention,
    show,
    shown_keys,
)
from civbot_game import Settings as GameSettings
from civbot_tournament import hookspecs, wording
from civbot_tournament.bracket import Bracket
from civbot_tournament.models import LIVE, State, Table, Trouble

_ = Translator(__name__)

GOLD, GREY = 0xE0A526, 0x80848E
PLAY_OR_DECIDE = _("A moderator can have it played again, or say who goes on.")
CURES = {
    Trouble.CANCELLED: PLAY_OR_DECIDE,
    Trouble.NO_RESULT: PLAY_OR_DECIDE,
    Trouble.NO_PLACES: _("A moderator can add places with `/game correct`, or say who goes on."),
    Trouble.NO_WINNER: _("A moderator names the champion."),
    Trouble.OUTDATED: _(
        "The game counts as it is. To seat those who go on now, a moderator cancels or voids it "
        "and has the table played again."
    ),
}


def table_lines(bracket: Bracket, table: Table) -> Text:
    def name(key: int) -> Text:
        each = bracket.entrants[key]
        is_through = key in (table.through or ())
        template = "**{name}** ✓" if is_through else "~~{name}~~" if each.withdrawn else "{name}"
        return compose(template, name=each.member.name)

    title = compose("**{name}**", name=wording.table_name(table.number))
    head = joined(
        " · ", [title, wording.table_state(bracket, table), "⚠️" if table.trouble else None]
    )
    return joined("\n", [head, joined(", ", map(name, table.line_up)) if table.line_up else "—"])


async def main_post(bracket: Bracket) -> Post:
    tournament, fields, buttons = bracket.tournament, [], []
    lines = [joined(" · ", [wording.STATES[tournament.state], wording.terms(tournament)])]
    if champion := bracket.champion:
        lines.append(_("👑 Champion: **{name}**", name=champion.member.name))
    if bracket.rounds:
        tables = bracket.rounds[-1]
        if not tables[0].is_final:
            lines.append(compose("### {name}", name=wording.round_name(tables[0].round, 1)))
        lines += (table_lines(bracket, table) for table in tables)
    else:
        lines.append(compose("**{turnout}**", turnout=wording.turnout(bracket)))
        lines.append(wording.names(bracket.players))
    if bracket.reserves and len(bracket.rounds) < 2 and tournament.state in LIVE:
        fields.append(Field(_("Reserves"), wording.names(bracket.reserves)))
    if tournament.state is State.ENTERING and tournament.has_signup:
        buttons.append(
            Button(_("Sign up"), f"tournament:enter:{tournament.id}", ButtonStyle.success)
        )
    if tournament.state in LIVE:
        buttons.append(
            Button(_.pgettext("tournament", "Withdraw"), f"tournament:leave:{tournament.id}")
        )
    links = await collect(
        tournament.guild_id, hookspecs.tournament_link, tournament.guild_id, tournament.id
    )
    buttons += (Button(_("On the site"), url=url) for url in links[:1])
    embed = Embed(
        compose("🏆 {name}", name=tournament.name),
        joined("\n", lines),
        fields,
        GREY if tournament.state is State.CANCELLED else GOLD,
        footer=_("Tournament #{id}", id=str(tournament.id)),
    )
    return Post(embed=embed, rows=[buttons] if buttons else [])


def table_title(bracket: Bracket, table: Table) -> Text:
    return joined(" · ", [bracket.tournament.name, wording.full_name(table.round, table.number)])


def trouble_text(trouble: Trouble) -> Text:
    return joined(" ", [wording.TROUBLES[trouble], CURES[trouble]])


async def _call(bracket: Bracket, table: Table, trouble: Trouble) -> Post:
    role = (await guild_settings(bracket.tournament.guild_id, CoreSettings)).moderator_role
    title = compose("⚠️ **{title}**", title=table_title(bracket, table))
    text = joined("\n", [title, trouble_text(trouble), role_mention(role) if role else None])
    button = Button(_("Moderator: decide"), f"tournament:table:{table.id}")
    return Post(text, rows=[[button]], role_pings=[role] if role else [])


async def posts_of(bracket: Bracket) -> dict[str, Post]:
    """All that should stand in the channel now, by key."""
    tournament = bracket.tournament
    posts = {"post": await main_post(bracket)}
    for table in bracket.tables:
        if table.trouble:
            key = f"{table.trouble}:{table.id}:{table.game_id}"
            posts[key] = await _call(bracket, table, table.trouble)
    if champion := bracket.champion:
        who = champion.member
        text = _(
            "👑 **{name}** has its champion: {player}", name=tournament.name, player=mention(who)
        )
        posts[f"champion:{champion.id}"] = Post(text, pings=[who])
    return {f"tournament:{tournament.id}:{key}": post for key, post in posts.items()}


async def draw(bracket: Bracket) -> None:
    tournament, posts = bracket.tournament, await posts_of(bracket)
    guild_id, is_over = tournament.guild_id, tournament.state not in LIVE
    for key in await shown_keys(f"tournament:{tournament.id}:"):
        if key not in posts:
            await hide(key)
    # Should its own channel have been deleted, the one for lobbies serves.
    spare = (await guild_settings(guild_id, GameSettings)).channel or tournament.channel_id
    for key, post in posts.items():
        for channel_id in dict.fromkeys([tournament.channel_id, spare]):
            if key.endswith(":post"):
                is_done = await show(guild_id, key, channel_id, post, edit_only=is_over) or is_over
            else:
                is_done = await announce(guild_id, key, channel_id, post)
            if is_done:
                break
