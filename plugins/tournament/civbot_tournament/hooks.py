"""Hooks that need neither Discord nor the site."""

from collections.abc import Callable
from datetime import datetime

from civbot import Member, Refusal, ServerEntry, Text, Translator, emit, hookimpl, joined, only_if
from civbot_game import Game, Happening, Mode, Status, load_game
from civbot_tournament import hookspecs
from civbot_tournament.actions.entering import strike_off
from civbot_tournament.actions.rounds import follow
from civbot_tournament.bracket import load_bracket, table_of
from civbot_tournament.models import LIVE, STARTED, Entrant, State, Tournament
from civbot_tournament.wording import full_name

_ = Translator(__name__)


@hookimpl
async def on_tournament_due(guild_id: int, tournament_id: int) -> None:
    await follow(guild_id, tournament_id)


@hookimpl(tryfirst=True)  # a waitlist goes on after a refusal, so nothing may be written before it
async def player_seating(game: Game, member: Member) -> None:
    """An invitation is not enough of a lock, since moderators need none."""
    table = await table_of(game) if game.status is Status.GATHERING else None
    if table and not await Entrant.exists(id__in=table.line_up, member_id=member.id):
        raise Refusal(_("This tournament table seats only those who are drawn for it."))


@hookimpl
async def game_starting(game: Game) -> None:
    if game.mode is Mode.TEAMS and await table_of(game):
        raise Refusal(
            _("A tournament is played singly, not in teams. A moderator drops them with `/teams`.")
        )


@hookimpl
async def results_changed(game: Game) -> None:
    if table := await table_of(game):
        await emit(game.guild_id, hookspecs.on_tournament_due, game.guild_id, table.tournament_id)


async def _is_a_table(game_id: int) -> bool:
    return bool(await table_of(await load_game(game_id, seats=False)))


@hookimpl
@only_if(_is_a_table)
async def on_game_status(game_id: int) -> None:
    game = await load_game(game_id, seats=False)
    if table := await table_of(game):
        await follow(game.guild_id, table.tournament_id)


@hookimpl
async def history_added(guild_id: int) -> None:
    for tournament in await Tournament.filter(guild_id=guild_id, state__in={*LIVE, *STARTED}):
        await emit(guild_id, hookspecs.on_tournament_due, guild_id, tournament.id)


async def _is_back(plugins: list[str], enabled: bool) -> bool:
    return enabled and "tournament" in plugins


@hookimpl
@only_if(_is_back)
async def on_plugins_changed(guild_id: int) -> None:
    await history_added(guild_id)


@hookimpl
async def player_barred(member: Member, until: datetime) -> None:
    entries = Entrant.filter(member_id=member.id, withdrawn=False, tournament__state__in=LIVE)
    own = await entries.select_related("tournament")
    await strike_off(member.guild_id, [e for e in own if until > e.tournament.next_deadline])


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    """Where both accounts have entered, the entry that has come further stays in."""
    entries = await Entrant.filter(member_id=old.id).select_related("tournament")
    await Entrant.filter(member_id=old.id).update(member_id=new.id)
    for tournament in {each.tournament for each in entries}:
        bracket = await load_bracket(tournament)
        reached = {
            key: (table.round, key in (table.through or ()), table.through is None)
            for table in bracket.tables
            for key in table.line_up
        }
        own = [each for each in bracket.listed if each.member_id == new.id]
        spare = sorted(own, key=lambda each: reached.get(each.id, ()), reverse=True)[1:]
        if tournament.state is State.ENTERING:
            await Entrant.filter(id__in=[each.id for each in spare]).delete()
        elif tournament.state is State.RUNNING:
            await strike_off(new.guild_id, spare)
        await emit(new.guild_id, hookspecs.on_tournament_changed, tournament.id)


@hookimpl
def journal_texts() -> dict[str, Callable[[Happening], Text]]:
    return {
        "table_left": lambda e: _("🏆 No longer at this tournament table: {names}", names=e.names),
        "table_off": lambda _entry: _(
            "🏆 This tournament table is called off. The tournament's post shows how things stand."
        ),
    }


@hookimpl
def server_journal_texts() -> dict[str, Callable[[ServerEntry], Text]]:
    def about(what: Callable[[ServerEntry], Text]) -> Callable[[ServerEntry], Text]:
        return lambda e: joined(" · ", [_("Tournament #{id}", id=str(e.details["id"])), what(e)])

    def table(entry: ServerEntry) -> Text:
        return full_name(entry.details["round"], entry.details["table"])

    def who(entry: ServerEntry) -> str:
        return entry.about.name if entry.about else "?"

    texts: dict[str, Callable[[ServerEntry], Text]] = {
        "created": lambda _entry: _.pgettext("tournament", "Created"),
        "started": lambda _entry: _.pgettext("tournament", "Started"),
        "cancelled": lambda _entry: _.pgettext("tournament", "Cancelled"),
        "added": lambda e: _("On the list: {name}", name=who(e)),
        "removed": lambda e: _("Off the list: {name}", name=who(e)),
        "decided": lambda e: _("{table}: a moderator has said who goes on", table=table(e)),
        "undecided": lambda e: _("{table}: the game decides again", table=table(e)),
        "replayed": lambda e: _("{table}: to be played again", table=table(e)),
    }
    return {f"tournament.{kind}": about(text) for kind, text in texts.items()}
