"""The private message in which sides are planned and formed."""

from civbot import Actor, Role, Translator, joined, version
from civbot.discord import Button, Embed, Handler, Interaction, Menu, Option, Post, Row, button_rows
from civbot_game import (
    Game,
    Status,
    get_game,
    require_host_or_moderator,
    require_status,
    runs_lobby,
    side_name,
    side_players,
)
from civbot_teams import actions
from civbot_teams.cog.card import own_menus
from civbot_teams.forming import SHAPES
from civbot_teams.models import Method
from civbot_teams.queries import Teams, chances, sides_shown, teams_of
from civbot_teams.wording import (
    METHOD_HINTS,
    METHOD_NAMES,
    NO_TEAMS,
    TITLE,
    awaited,
    chance_text,
    plan_text,
)

_ = Translator(__name__)

NONE = "none"


async def _lobby(actor: Actor, game_id: int) -> Game:
    game = await get_game(actor.guild_id, game_id)
    require_status(game, [Status.GATHERING])
    return game


async def _panel(actor: Actor, game_id: int) -> Post:
    game = await _lobby(actor, game_id)
    teams = await teams_of(game)
    if teams is None:
        require_host_or_moderator(game, actor)
        return Post(embed=Embed(TITLE, NO_TEAMS), rows=[_shapes(game, NONE)])
    odds = await chances(game)
    sides = [
        joined(
            " · ",
            [side_name(n), side_players(game, seats[0]), chance_text(odds[n]) if odds else None],
        )
        for n, seats in game.sides.items()
    ]
    lines = [plan_text(str(teams.shape), teams.plan.method), *sides, awaited(teams)]
    rows = [*own_menus(teams), *(_hosts_rows(teams) if runs_lobby(game, actor) else [])]
    return Post(embed=Embed(TITLE, joined("\n", lines)), rows=rows)


def _shapes(game: Game, now: str) -> Menu:
    fitting = [name for name, shape in SHAPES.items() if shape.size >= len(game.seats)]
    options = [Option(name, name, chosen=name == now) for name in fitting]
    none = Option(NO_TEAMS, NONE, chosen=now == NONE)
    return Menu(_("Team games"), f"teams:shape:{game.id}", [none, *options])


def _players(game: Game) -> list[Option]:
    return [
        Option(game.name_of(s.player), str(s.player.id), side_name(s.side) if s.side else None)
        for s in game.seats
    ]


def _hosts_rows(teams: Teams) -> list[Row]:
    game, plan = teams.game, teams.plan
    methods = [
        Option(METHOD_NAMES[m], str(m), METHOD_HINTS[m], chosen=m is plan.method) for m in Method
    ]
    rows: list[Row] = [
        _shapes(game, str(teams.shape)),
        Menu(_("How sides are formed"), f"teams:method:{game.id}", methods),
    ]
    if plan.method is Method.CAPTAINS and len(game.seats) >= plan.sides:
        title, count = _("Name the captains"), plan.sides
        rows.append(Menu(title, f"teams:captains:{game.id}", _players(game), count, count))
    if plan.method is Method.CHOSEN and game.seats:
        rows += button_rows(
            [
                Button(_("Move to: {side}", side=side_name(n)), f"teams:whom:{game.id}:{n}")
                for n in teams.numbers
            ]
        )
    return rows


async def open_panel(interaction: Interaction, game_id: int) -> None:
    await interaction.reply(await _panel(interaction.actor, game_id))


async def _refresh(interaction: Interaction, game_id: int) -> None:
    """From the card, the redrawn card is the answer."""
    if interaction.is_private:
        await interaction.update(await _panel(interaction.actor, game_id))


def _chosen(interaction: Interaction) -> list[int]:
    return list(map(int, interaction.values))


async def set_shape(interaction: Interaction, game_id: int) -> None:
    if interaction.values[0] == NONE:
        await actions.drop_teams(game_id, interaction.actor)
    else:
        await actions.make_teams(game_id, interaction.actor, interaction.values[0])
    await _refresh(interaction, game_id)


async def set_method(interaction: Interaction, game_id: int) -> None:
    await actions.choose_method(game_id, interaction.actor, Method(interaction.values[0]))
    await _refresh(interaction, game_id)


async def name_captains(interaction: Interaction, game_id: int) -> None:
    await actions.name_captains(game_id, interaction.actor, _chosen(interaction))
    await _refresh(interaction, game_id)


async def pick(interaction: Interaction, game_id: int) -> None:
    await actions.pick_player(game_id, interaction.actor, _chosen(interaction)[0])
    await _refresh(interaction, game_id)


async def take(interaction: Interaction, game_id: int) -> None:
    await actions.take_side(game_id, interaction.actor, _chosen(interaction)[0])
    await _refresh(interaction, game_id)


async def ask_whom(interaction: Interaction, game_id: int, side: int) -> None:
    game = await _lobby(interaction.actor, game_id)
    require_host_or_moderator(game, interaction.actor)
    if not game.seats:
        await _refresh(interaction, game_id)
        return
    title = _("Move to: {side}", side=side_name(side))
    menu = Menu(title, f"teams:put:{game_id}:{side}", _players(game), most=len(game.seats))
    await interaction.update(Post(title, rows=[menu]))


async def put(interaction: Interaction, game_id: int, side: int) -> None:
    await actions.put_on_side(game_id, interaction.actor, side, _chosen(interaction))
    await _refresh(interaction, game_id)


async def ask_to_mend(interaction: Interaction, game_id: int) -> None:
    interaction.actor.require(Role.MODERATOR)
    game = await get_game(interaction.actor.guild_id, game_id)
    require_status(game, [Status.ONGOING])
    title, seen = _("Choose two players from different sides."), version(sides_shown(game))
    menu = Menu(title, f"teams:exchange:{game_id}", _players(game), 2, 2, seen)
    await interaction.reply(Post(_("Who should exchange sides?"), rows=[menu]))


async def exchange(interaction: Interaction, game_id: int) -> None:
    await actions.exchange_sides(game_id, interaction.actor, _chosen(interaction))
    await interaction.update(_("Done."))


HANDLERS: dict[str, Handler] = {
    "open": open_panel,
    "shape": set_shape,
    "method": set_method,
    "captains": name_captains,
    "pick": pick,
    "take": take,
    "whom": ask_whom,
    "put": put,
    "mend": ask_to_mend,
    "exchange": exchange,
}
