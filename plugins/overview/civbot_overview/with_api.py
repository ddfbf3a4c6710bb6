"""Games and players in the API."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from quart import abort

from civbot import Translator, collect, hookimpl
from civbot_api import Listing, Paging, Player, Query, Route, paged, site_address
from civbot_api.hookspecs import game_ladders
from civbot_game import Game, Mode, Rules, Seat, Status, Victory, bans_in, namesakes, outcome
from civbot_overview.queries import Notes, prepare
from civbot_overview.web.game import find_game
from civbot_overview.web.games import PUBLIC_PLAYERS, chosen_players, game_filters, narrowed
from civbot_overview.web.profile import career_of, find_player
from civbot_webui import current_visit

_ = Translator(__name__)


class Stay(BaseModel):
    """A player's time in a seat."""

    player: Player
    from_turn: int | None = Field(description="For a substitute, if it is known")
    quit: bool
    rating_change: float | None


class GameSeat(BaseModel):
    position: int
    side: int | None = Field(description="From 1, in a team game whose sides are known")
    nation: str | None
    place: int | None = Field(description="Ties share one; null is below every stated place")
    won: bool
    irrelevant: bool
    player: Player = Field(description="Who has the seat now, or had it at the end")
    stays: list[Stay] = Field(description="The starter, and then each substitute")


class GameSummary(BaseModel):
    number: int
    url: str
    state: Literal["ongoing", "no_result", "finished", "scrapped", "voided", "cancelled"]
    final: bool = Field(description="Whether the game is closed; until then a result may change")
    mode: Mode
    type: Rules
    ladder: str | None = Field(description="Null while ratings are off")
    rated: bool
    victory: Victory | None
    turns: int | None
    started_at: datetime | None
    ended_at: datetime | None
    seats: list[GameSeat]


class GameBan(BaseModel):
    nation: str
    by: Player | None = Field(description="Null for the server's standing ban")


class GameDetails(GameSummary):
    """A game."""

    host: Player | None
    bans: list[GameBan]


class Games(Listing):
    """A page of games."""

    items: list[GameSummary]


class GameFilters(Paging):
    model_config = ConfigDict(extra="allow")  # other plugins' filters

    state: Literal["", "ongoing", "no_result", "finished", "cancelled"] = Field(
        "", description="`finished` also takes scrapped and voided games"
    )
    mode: Mode | Literal[""] = ""
    type: Rules | Literal[""] = ""
    nation: str = Field("", description="A key, such as `CIVILIZATION_ROME`")
    season: str = Field("", description="A season's id")
    ladder: str = Field("", description="A ladder's name")
    player: Annotated[
        list[int],
        Field(max_length=PUBLIC_PLAYERS, description="The ids of players who all took part"),
        BeforeValidator(lambda given: given if isinstance(given, list) else [given]),
    ] = Field(default_factory=list)
    opponents: bool = Field(False, description="Only the two players' games against each other")


class NationRecord(BaseModel):
    nation: str
    games: int
    wins: int


class Profile(Player):
    """A player's record of all time."""

    url: str
    games: int
    wins: int
    nations: list[NationRecord]
    victories: dict[str, int]


@hookimpl
def api_routes() -> list[Route]:
    return [
        Route("/games", games, Games, GameFilters),
        Route("/games/<int:number>", game, GameDetails),
        Route("/players/<int:player_id>", player, Profile),
    ]


async def games(query_args: GameFilters) -> Games:
    """The games that have started, the highest number first."""
    filters = await game_filters()
    asked = query_args.model_dump(mode="json", exclude={"limit", "cursor", "player", "opponents"})
    chosen = {name: str(value) for name, value in asked.items() if value}
    if unknown := sorted(chosen.keys() - {each.name for each in filters}):
        abort(400, _("There is no filter “{name}”.", name=unknown[0]))
    chosen["nation"] = namesakes(query_args.nation)[0]
    players = await chosen_players(list(map(str, query_args.player)))
    if query_args.opponents and len(players) != 2:
        abort(400, _("The filter “opponents” needs two players."))
    found = (await narrowed(filters, chosen, players, query_args.opponents)).order_by("-number")
    if query_args.after:
        found = found.filter(number__lt=-int(query_args.after[0]))
    rows = await found.limit(query_args.limit + 1)
    page, cursor = paged(rows, query_args, lambda each: (-(each.number or 0),))
    return Games(items=await _summaries(page), next=cursor)


async def game(number: int, query_args: Query) -> GameDetails:
    """One game, with its host and bans."""
    found = await find_game(number)
    [summary] = await _summaries([found])
    await found.fetch_related("host")
    bans = (await bans_in(found)).items()
    return GameDetails(
        **dict(summary),
        host=Player.of(found.host) if found.host else None,
        bans=[GameBan(nation=key, by=Player.of(by) if by else None) for key, by in bans],
    )


async def player(player_id: int, query_args: Query) -> Profile:
    """A player's games and wins: in all, by nation and by the kind of victory."""
    member = await find_player(player_id)
    career = await career_of(member)
    return Profile(
        **dict(Player.of(member)),
        url=site_address(f"/players/{member.id}"),
        games=career.record.games,
        wins=career.record.wins,
        nations=[NationRecord(nation=key, **vars(each)) for key, each in career.nations.items()],
        victories=career.victories,
    )


async def _summaries(found: list[Game]) -> list[GameSummary]:
    guild_id = current_visit().guild.id
    notes = await prepare(guild_id, found, public=True)
    answers = await collect(guild_id, game_ladders, found)
    ladders = {key: name for answer in answers for key, name in answer.items()}
    return [
        GameSummary(
            number=each.number,
            url=site_address(f"/games/{each.number}"),
            state=outcome(each).kind,
            final=each.status is Status.CLOSED,
            mode=each.mode,
            type=each.rules,
            ladder=ladders.get(each.id),
            rated=each.rated,
            victory=each.victory,
            turns=each.turns,
            started_at=each.started_at,
            ended_at=each.ended_at,
            seats=[_seat(each, seat, notes) for seat in each.seats],
        )
        for each in found
    ]


def _seat(game: Game, seat: Seat, notes: Notes) -> GameSeat:
    stays = [
        Stay(
            player=Player.of(stay.member),
            from_turn=stay.from_turn,
            quit=stay.quit,
            rating_change=notes.rating_change(game, stay.member),
        )
        for stay in seat.occupants
    ]
    return GameSeat(
        position=seat.position,
        side=seat.side,
        nation=seat.nation,
        place=seat.place,
        won=seat.place == 1 and seat in outcome(game).winners,
        irrelevant=bool(seat.irrelevant),
        player=stays[-1].player,
        stays=stays,
    )
