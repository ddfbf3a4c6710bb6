"""What an admin does: creating, starting and cancelling a tournament."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime

from civbot import (
    Actor,
    Member,
    Refusal,
    Role,
    Translator,
    atomic,
    bot_actor,
    call,
    lock_guild,
    record_change,
    require_agreed,
)
from civbot_game import Rules
from civbot_tournament import hookspecs
from civbot_tournament.actions.entering import require_seatable
from civbot_tournament.actions.lobbies import close_lobby
from civbot_tournament.actions.rounds import follow
from civbot_tournament.bracket import Bracket, get_bracket
from civbot_tournament.models import LIVE, Entrant, State, Tournament
from civbot_tournament.seeding import Ranking, deal
from civbot_tournament.wording import OVER, start_preview, warning

_ = Translator(__name__)

LONGEST_NAME = 32  # a lobby's name has 40, with the table's number
MOST_ENTRANTS = 64
MOST_DAYS = 60
TABLE_SIZES = range(2, 13)
RESERVES = 4  # taken from a ladder, after those who play


@dataclass(frozen=True)
class Plan:
    name: str
    has_rounds: bool
    has_signup: bool
    table_size: int = 6
    entrants: int | None = None
    advance: int | None = None
    ladder: str | None = None
    season: str | None = None
    rules: Rules = Rules.VANILLA
    rated: bool = True
    days: int = 14

    @property
    def capacity(self) -> int:
        if not self.has_rounds:
            return self.table_size
        return self.entrants or (MOST_ENTRANTS if self.has_signup else max(8, 2 * self.table_size))


@atomic
async def create(actor: Actor, channel_id: int, plan: Plan) -> Bracket:
    actor.require(Role.ADMIN)
    await lock_guild(actor.guild_id)
    name = " ".join(plan.name.replace("\0", "").split())
    _check(plan, name)
    live = await Tournament.filter(guild_id=actor.guild_id, state__in=LIVE)
    if any(each.name.casefold() == name.casefold() for each in live):
        raise Refusal(_("A tournament of this name is under way already."))
    ranking = await _ranking(actor.guild_id, plan.ladder, plan.season)
    if ranking is None and (plan.ladder or plan.season or not plan.has_signup):
        raise Refusal(_("Seeding from a ladder needs the plugin ratings. Open a sign-up instead."))
    tournament = await Tournament.create(
        guild_id=actor.guild_id,
        channel_id=channel_id,
        name=name,
        has_signup=plan.has_signup,
        ranking=ranking.key if ranking and plan.has_signup else None,
        capacity=plan.capacity,
        table_size=plan.table_size,
        advance=plan.advance,
        days=plan.days,
        rules=plan.rules,
        rated=plan.rated,
    )
    if ranking and not plan.has_signup:
        await _list_the_best(tournament, ranking)
    await record_change(actor, "tournament.created", id=tournament.id)
    return await follow(actor.guild_id, tournament.id)


def _check(plan: Plan, name: str) -> None:
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(_("A tournament's name has from 1 to {n} characters.", n=LONGEST_NAME))
    if plan.table_size not in TABLE_SIZES:
        raise Refusal(_("A game has from 2 to 12 players."))
    if not plan.has_rounds and (plan.entrants or plan.advance):
        raise Refusal(_("`entrants` and `advance` are for rounds. A final is a single table."))
    if plan.has_rounds and not plan.table_size < plan.capacity <= MOST_ENTRANTS:
        raise Refusal(
            _("Rounds need more entrants than a table seats, and at most {n}.", n=MOST_ENTRANTS)
        )
    if plan.advance is not None and not 0 < plan.advance < plan.table_size:
        raise Refusal(_("Fewer players must go on than a table seats."))


async def _ranking(guild_id: int, ladder: str | None, season: str | None) -> Ranking | None:
    found = await call(guild_id, hookspecs.tournament_ranking, guild_id, ladder, season)
    return next(iter(found), None)


async def _may_play(tournament: Tournament, member: Member) -> bool:
    try:
        await require_seatable(tournament, member, bot_actor(tournament.guild_id))
    except Refusal:
        return False
    return member.user_id is not None  # an imported name cannot be invited


async def _list_the_best(tournament: Tournament, ranking: Ranking) -> None:
    seed = 0
    for member_id in ranking.member_ids:
        if seed == tournament.capacity + RESERVES:
            break
        if await _may_play(tournament, await Member.get(id=member_id)):
            seed += 1
            await Entrant.create(tournament_id=tournament.id, member_id=member_id, seed=seed)
    if seed < 2:
        raise Refusal(_("That season has fewer than two players to invite. Name another `season`."))


@atomic
async def start(
    actor: Actor, tournament_id: int, departed: Collection[int] = (), agreed: str | None = None
) -> Bracket:
    """`departed` has the ids of the members who have left the server."""
    actor.require(Role.ADMIN)
    bracket = await get_bracket(actor.guild_id, tournament_id, lock=True)
    tournament = bracket.tournament
    if tournament.state is not State.ENTERING:
        raise Refusal(_("This tournament has started already.") if bracket.rounds else OVER)
    passed_over = []
    for each in bracket.listed:
        if each.member_id in departed or not await _may_play(tournament, each.member):
            each.withdrawn = True
            passed_over.append(each)
    players = await _seeded(tournament, bracket.players)
    if len(players) < 2:
        raise Refusal(_("A tournament needs at least two players who can take a seat."))
    preview = start_preview(tournament, deal(players, tournament.table_size), passed_over)
    require_agreed(agreed, [each.id for each in players], [warning(preview)])
    others = sorted(set(bracket.entrants.values()) - set(players), key=lambda each: each.seed)
    for seed, each in enumerate([*players, *others], 1):
        await Entrant.filter(id=each.id).update(seed=seed, withdrawn=each.withdrawn)
    await Tournament.filter(id=tournament.id).update(state=State.RUNNING)
    await record_change(actor, "tournament.started", id=tournament.id)
    return await follow(actor.guild_id, tournament.id)


async def _seeded(tournament: Tournament, players: list[Entrant]) -> list[Entrant]:
    """Those whom the ladder does not list come last, in the order in which they signed up."""
    try:
        ranking = tournament.ranking and await _ranking(
            tournament.guild_id, None, tournament.ranking
        )
    except Refusal:  # its season or ladder has been deleted since
        ranking = None
    places = {key: place for place, key in enumerate(ranking.member_ids)} if ranking else {}
    return sorted(players, key=lambda each: places.get(each.member_id, len(places)))


@atomic
async def call_off(actor: Actor, tournament_id: int, agreed: str | None = None) -> Bracket:
    actor.require(Role.ADMIN)
    bracket = await get_bracket(actor.guild_id, tournament_id, lock=True)
    tournament = bracket.tournament
    if tournament.state not in LIVE:
        raise Refusal(OVER)
    text = _(
        "**{name}** ends for good, with no champion. Its lobbies close, and games that have "
        "started go on as ordinary ones.",
        name=tournament.name,
    )
    require_agreed(agreed, tournament.id, [warning(text)])
    for table in bracket.tables:
        await close_lobby(bracket, table)
        table.trouble = None
        await table.save()
    tournament.state, tournament.ended_at = State.CANCELLED, datetime.now(UTC)
    await tournament.save()
    await record_change(actor, "tournament.cancelled", id=tournament.id)
    return await follow(actor.guild_id, tournament.id)
