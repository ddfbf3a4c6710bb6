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
    latest_games,
    namesakes,
    with_nation,
)
from civbot_overview.players import player_with, players_called
from civbot_overview.queries import (
    games_of_players,
    games_to_search,
    in_state,
    prepare,
    started_games,
)
from civbot_webui import Filter, as_shown, current_visit, filters_for, render, shareable

_ = Translator(__name__)
routes = Blueprint("games", __name__)

PAGE_SIZE = 20
MAX_PLAYERS = 12
SUGGESTED = 10
# Each further page and player makes the query dearer.
PUBLIC_PAGES, PUBLIC_PLAYERS = 50, 2
STATES = {
    "ongoing": _("In progress"),
    "no_result": _("No result"),
    "finished": _("Finished"),
    "cancelled": _("Cancelled"),
}


@routes.get("/games")
@shareable
async def page() -> ResponseReturnValue:
    visit = current_visit()
    number = _whole(request.args.get("page") or "1")
    if not 0 < number < 1_000_000:
        abort(404)
    if visit.is_public and number > PUBLIC_PAGES:
        abort(401, _("Log in to go further back, or narrow the list with a filter."))
    if visit.user_id is None and request.args.get("mine"):
        abort(401)
    typed = _typed_name()
    candidates = await _candidates(typed) if typed else []
    if len(candidates) == 1:
        return redirect(_with_player(candidates[0]))
    filters = await game_filters()
    players = await chosen_players(request.args.getlist("player"))
    chosen = request.args.to_dict() | {"nation": namesakes(request.args.get("nation", ""))[0]}
    opposed = bool(request.args.get("opponents")) and len(players) == 2
    viewer = visit.member if request.args.get("mine") else None
    is_filtered = any(request.args.get(each.name) for each in filters)
    whose, offset = {*players, *filter(None, [viewer])}, (number - 1) * PAGE_SIZE
    if len(whose) == 1 and not is_filtered:  # one player's list reads no more than its page
        found = await latest_games(whose.pop(), PAGE_SIZE + 1, offset)
    else:
        games = await narrowed(filters, chosen, players, opposed, viewer)
        found = await games.offset(offset).limit(PAGE_SIZE + 1)
    if request.args.get("mine") and viewer is None:
        found = []
    shown = found[:PAGE_SIZE]
    notes = await prepare(visit.guild.id, shown, public=visit.is_public)
    return render(
        "overview/games.html",
        games=shown,
        notes=notes,
        page=number,
        has_next=len(found) > PAGE_SIZE,
        filters=filters,
        chosen=chosen,
        players=players,
        narrowed=bool(players) or is_filtered,
        opposed=opposed,
        typed=typed,
        candidates={_with_player(each): each for each in candidates},
    )


@routes.get("/games/players")
@shareable
async def suggestions() -> list[str]:
    """For the filter's field: a league may have too many members for a menu."""
    found = await players_called(_typed_name(), SUGGESTED)
    return [member.name for member in found]


def _typed_name() -> str:
    return request.args.get("name", "").replace("\0", "").strip()[:100]


async def _candidates(typed: str) -> list[Member]:
    found = await players_called(typed, SUGGESTED)
    return [each for each in found if each.folded_name == typed.casefold()] or found


def _with_player(member: Member) -> str:
    kept = [pair for pair in request.args.items(multi=True) if pair[0] not in ("name", "page")]
    return f"/games?{urlencode([*kept, ('player', as_shown(member).public_id)])}"


async def game_filters() -> list[Filter]:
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
        *await filters_for("games"),
    ]


async def narrowed(
    filters: list[Filter],
    chosen: dict[str, str],
    players: list[Member],
    opposed: bool,
    viewer: Member | None = None,
) -> QuerySet[Game]:
    used = [(each, key) for each in filters if (key := chosen.get(each.name))]
    for each, key in used:
        if key not in each.options:
            abort(400, _("The filter “{name}” has no such value.", name=each.label))
    guild_id, nation = current_visit().guild.id, chosen.get("nation")
    if players or viewer:
        games = games_of_players()
    else:
        games = await games_to_search(guild_id, nation) if nation else started_games(guild_id)
    for each, key in used:
        games = each.narrow(games, key)
    if viewer:
        games = attended_by(games, viewer)
    if opposed:
        return contested_by(games, *players)
    for player in players:
        games = attended_by(games, player)
    return games


async def chosen_players(asked: list[str]) -> list[Member]:
    ids = list(dict.fromkeys(filter(None, asked)))
    if len(ids) > (limit := PUBLIC_PLAYERS if current_visit().is_public else MAX_PLAYERS):
        abort(400, _("Choose at most {limit} players.", limit=limit))
    players = [await player_with(_whole(each)) for each in ids]
    if not all(players):
        abort(404, _("This server has no such player."))
    return list(filter(None, players))


def _whole(text: str) -> int:
    """0 for whatever is not a number: no page or player has it."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 20 else 0
