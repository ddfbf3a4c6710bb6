"""The table of nations, and a page for each."""

from collections.abc import Mapping
from math import ceil

from babel.numbers import format_decimal
from markupsafe import Markup
from quart import Blueprint, abort, request

from civbot import Translator, Words, current_language, hookimpl, languages
from civbot_game import known_nations, namesakes, nation, search_nations
from civbot_nations.figures import ENOUGH, Counts
from civbot_nations.masters import FEWEST_GAMES, MOST_MASTERS, masters_of
from civbot_nations.queries import Order, Scope, profile_of, seasons_of, table_of
from civbot_nations.wording import MASTERS, MODES, NO_GAMES, ORDERS, TYPES, VERDICTS
from civbot_webui import Found, NavLink, current_visit, remembered, render, shareable

_ = Translator(__name__)
routes = Blueprint("nations", __name__)

MOST_FOUND = 3

type Menus = dict[str, tuple[Words, Mapping[str, Words]]]


@hookimpl
def web_blueprints() -> list[Blueprint]:
    return [routes]


@hookimpl
def nav_links() -> list[NavLink]:
    return [NavLink(_("Nations"), "/nations", "flag", 30)]


@hookimpl
async def search_results(query: str) -> list[Found]:
    """Only by the start of a word, or most searches for a player would list nations too."""
    start = " " + query.strip().casefold()
    found = [
        each
        for each in search_nations(query, {namesakes(key)[0] for key in known_nations()})
        if any(start in f" {each.name.in_language(code)}".casefold() for code in languages())
    ]
    return [
        Found(_("Nations"), each.name, f"/nations/{each.key}", icon="flag")
        for each in found[:MOST_FOUND]
    ]


@routes.get("/nations")
@shareable
async def table_page() -> Markup:
    menus = await _menus()
    scope = _scope(menus)
    order = Order(_chosen("order", _("Order"), ORDERS) or Order.PLAYED)
    table = await remembered(scope, lambda: table_of(scope))
    return _render(
        "nations/table.html",
        [*table.nations.values()],
        menus=menus,
        games=table.games,
        rows=table.rows(order),
        order=order,
        best=await remembered((masters_of, scope), lambda: masters_of(scope, 1, table.nations)),
    )


@routes.get("/nations/<key>")
@shareable
async def nation_page(key: str) -> Markup:
    if key not in known_nations():
        abort(404, _("There is no such nation."))
    menus = await _menus()
    scope = _scope(menus)
    profile = await remembered((scope, key), lambda: profile_of(scope, key))
    parts = [counts for _title, split in profile.splits for _name, counts in split]
    masters = await remembered(
        (masters_of, scope, key), lambda: masters_of(scope, MOST_MASTERS, [key])
    )
    shown = [profile.total, *parts]
    return _render(
        "nations/nation.html",
        shown,
        menus=menus,
        it=nation(key),
        profile=profile,
        masters=masters.get(key, []),
    )


async def _menus() -> Menus:
    seasons = reversed(await seasons_of(current_visit().guild.id))
    return {
        "season": (_("Season"), {str(each.id): each.title for each in seasons}),
        "type": (_("Type"), TYPES),
        "mode": (_("Mode"), MODES),
    }


def _chosen(name: str, label: Words, options: Mapping[str, Words]) -> str:
    key = request.args.get(name, "")
    if key and key not in options:
        abort(400, _("The filter “{name}” has no such value.", name=label))
    return key


async def asked_scope() -> Scope:
    return _scope(await _menus())


def _scope(menus: Menus) -> Scope:
    season, rules, mode = (_chosen(name, *menu) for name, menu in menus.items())
    return Scope(current_visit().guild.id, int(season or 0), rules, mode)


def _render(template: str, shown: list[Counts], **values: object) -> Markup:
    """The bars of one page share an axis, which ends just past the widest of them."""
    ends = (max(each.wins.interval[1], each.expected_share) for each in shown if each.played)
    return render(
        template,
        axis=ceil(10 * max(ends, default=1)) / 10,
        has_hands=any(each.offered for each in shown),
        has_bans=any(each.bannable for each in shown),
        tenths=lambda value: format_decimal(value, "#,##0.0", locale=current_language()),
        linkable=known_nations(),
        ENOUGH=ENOUGH,
        FEWEST_GAMES=FEWEST_GAMES,
        MASTERS=MASTERS,
        NO_GAMES=NO_GAMES,
        ORDERS=ORDERS,
        VERDICTS=VERDICTS,
        **values,
    )
