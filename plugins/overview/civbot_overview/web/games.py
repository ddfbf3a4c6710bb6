"""The list of games, whose filters all live in its address."""

from markupsafe import Markup
from quart import Blueprint, abort, request
from tortoise.queryset import QuerySet

from civbot import Member, Translator, alphabetical
from civbot_game import MODE_NAMES, NATIONS, RULES_NAMES, Game, attended_by, in_alphabet_order
from civbot_overview.queries import (
    in_state,
    player_with,
    prepared,
    started_games,
    with_nation,
)
from civbot_webui import Filter, current_visit, filters_for, remembered, render

_ = Translator(__name__)
routes = Blueprint("games", __name__)

PAGE_SIZE = 20
MAX_PLAYERS = 12
STATES = {
    "ongoing": _("In progress"),
    "no_result": _("No result"),
    "finished": _("Finished"),
    "cancelled": _("Cancelled"),
}


@routes.get("/games")
async def page() -> Markup:
    visit = current_visit()
    number = _whole(request.args.get("page") or "1")
    if not 0 < number < 1_000_000:
        abort(404)
    filters = [*_own_filters(), *await filters_for("games")]
    players = await _chosen_players(visit.guild.id)
    games = _narrowed(started_games(visit.guild.id), filters)
    for player in players:
        games = attended_by(games, player)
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
        players=players,
        narrowed=bool(players) or any(request.args.get(each.name) for each in filters),
        everyone=await remembered(_names, lambda: _names(visit.guild.id)),
    )


def _own_filters() -> list[Filter]:
    now = current_visit().now
    modes = {mode.value: name for mode, name in MODE_NAMES.items()}
    rules = {rules.value: name for rules, name in RULES_NAMES.items()}
    nations = {each.key: each.name for each in in_alphabet_order(NATIONS)}
    return [
        Filter("state", _("State"), STATES, lambda games, state: in_state(games, state, now)),
        Filter("mode", _("Mode"), modes, lambda games, mode: games.filter(mode=mode)),
        Filter("type", _("Type"), rules, lambda games, rules: games.filter(rules=rules)),
        Filter("nation", _("Nation"), nations, with_nation),
    ]


def _narrowed(games: QuerySet[Game], filters: list[Filter]) -> QuerySet[Game]:
    for each in filters:
        if key := request.args.get(each.name):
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


async def _names(guild_id: int) -> dict[int, str]:
    members = await Member.filter(guild_id=guild_id).values_list("id", "user_id", "name")
    members.sort(key=lambda member: alphabetical(member[2]))
    return {user_id or member_id: name for member_id, user_id, name in members}


def _whole(text: str) -> int:
    """0 for whatever is not a number: no page or player has it."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 20 else 0
