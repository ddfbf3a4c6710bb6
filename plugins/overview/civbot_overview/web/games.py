"""The list of games, whose filters all live in its address."""

from urllib.parse import urlencode

from quart import Blueprint, abort, redirect, request
from quart.typing import ResponseReturnValue
from tortoise.queryset import QuerySet

from civbot import Member, Translator
from civbot_game import (
    MODE_NAMES,
    RULES_NAMES,
    Game,
    attended_by,
    contested_by,
    in_alphabet_order,
    known_nations,
    namesakes,
)
from civbot_overview.queries import (
    in_state,
    player_with,
    players_called,
    prepared,
    started_games,
    with_nation,
)
from civbot_webui import Filter, current_visit, filters_for, render

_ = Translator(__name__)
routes = Blueprint("games", __name__)

PAGE_SIZE = 20
MAX_PLAYERS = 12
SUGGESTED = 10
STATES = {
    "ongoing": _("In progress"),
    "no_result": _("No result"),
    "finished": _("Finished"),
    "cancelled": _("Cancelled"),
}


@routes.get("/games")
async def page() -> ResponseReturnValue:
    visit = current_visit()
    number = _whole(request.args.get("page") or "1")
    if not 0 < number < 1_000_000:
        abort(404)
    typed = _typed_name()
    candidates = await _candidates(visit.guild.id, typed) if typed else []
    if len(candidates) == 1:
        return redirect(_with_player(candidates[0]))
    filters = [*_own_filters(), *await filters_for("games")]
    players = await _chosen_players(visit.guild.id)
    chosen = request.args.to_dict() | {"nation": namesakes(request.args.get("nation", ""))[0]}
    games = _narrowed(started_games(visit.guild.id), filters, chosen)
    for player in players:
        games = attended_by(games, player)
    if opposed := bool(request.args.get("opponents")) and len(players) == 2:
        games = contested_by(games, *players)
    if request.args.get("mine"):
        games = attended_by(games, visit.member) if visit.member else games.filter(id=0)
    found = await games.offset((number - 1) * PAGE_SIZE).limit(PAGE_SIZE + 1)
    [shown], notes = await prepared(visit.guild.id, found[:PAGE_SIZE])
    return render(
        "overview/games.html",
        games=shown,
        notes=notes,
        page=number,
        has_next=len(found) > PAGE_SIZE,
        filters=filters,
        chosen=chosen,
        players=players,
        narrowed=bool(players) or any(request.args.get(each.name) for each in filters),
        opposed=opposed,
        typed=typed,
        candidates={_with_player(each): each for each in candidates},
    )


@routes.get("/games/players")
async def suggestions() -> list[str]:
    """For the filter's field: a league may have too many members for a menu."""
    found = await players_called(current_visit().guild.id, _typed_name(), SUGGESTED)
    return [member.name for member in found]


def _typed_name() -> str:
    return request.args.get("name", "").replace("\0", "").strip()[:100]


async def _candidates(guild_id: int, typed: str) -> list[Member]:
    found = await players_called(guild_id, typed, SUGGESTED)
    return [each for each in found if each.folded_name == typed.casefold()] or found


def _with_player(member: Member) -> str:
    kept = [pair for pair in request.args.items(multi=True) if pair[0] not in ("name", "page")]
    return f"/games?{urlencode([*kept, ('player', member.public_id)])}"


def _own_filters() -> list[Filter]:
    now = current_visit().now
    modes = {mode.value: name for mode, name in MODE_NAMES.items()}
    rules = {rules.value: name for rules, name in RULES_NAMES.items()}
    listed = {namesakes(key)[0] for key in known_nations()}
    nations = {each.key: each.name for each in in_alphabet_order(listed)}
    return [
        Filter("state", _("State"), STATES, lambda games, state: in_state(games, state, now)),
        Filter("mode", _("Mode"), modes, lambda games, mode: games.filter(mode=mode)),
        Filter("type", _("Type"), rules, lambda games, rules: games.filter(rules=rules)),
        Filter("nation", _("Nation"), nations, with_nation),
    ]


def _narrowed(
    games: QuerySet[Game], filters: list[Filter], chosen: dict[str, str]
) -> QuerySet[Game]:
    for each in filters:
        if key := chosen.get(each.name):
            if key not in each.options:
                abort(400, _("The filter “{name}” has no such value.", name=each.label))
            games = each.narrow(games, key)
    return games


async def _chosen_players(guild_id: int) -> list[Member]:
    ids = list(dict.fromkeys(filter(None, request.args.getlist("player"))))
    if len(ids) > MAX_PLAYERS:
        abort(400, _("Choose at most {limit} players.", limit=MAX_PLAYERS))
    players = [await player_with(guild_id, _whole(each)) for each in ids]
    if not all(players):
        abort(404, _("This server has no such player."))
    return list(filter(None, players))


def _whole(text: str) -> int:
    """0 for whatever is not a number: no page or player has it."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 20 else 0
