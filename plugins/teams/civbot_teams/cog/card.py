"""The plugin's part of the card and of "My menu"."""

from civbot import Actor, Translator, compose, hookimpl, joined, version
from civbot.discord import Button, Menu, Option
from civbot_game import CardPart, Game, Status, Step, side_name, side_players
from civbot_teams.models import Method
from civbot_teams.queries import Teams, chances, sides_shown, teams_of
from civbot_teams.wording import TITLE, awaited, chance_text, plan_text

_ = Translator(__name__)


@hookimpl
async def game_card(game: Game) -> CardPart | None:
    odds = {side: chance_text(chance) for side, chance in (await chances(game)).items()}
    teams = await teams_of(game) if game.status is Status.GATHERING else None
    if teams is None:
        return CardPart(after_side=odds) if odds else None
    button = Button(TITLE, f"teams:open:{game.id}")
    plan = compose("👥 **{plan}**", plan=plan_text(str(teams.shape), teams.plan.method))
    is_by_hand = teams.plan.method in (Method.CAPTAINS, Method.CHOSEN)
    return CardPart(
        [joined("\n", [plan, awaited(teams)])],
        after_name={seat.id: _("captain") for seat in teams.captains},
        after_side=odds,
        menus=own_menus(teams),
        buttons=[button],
        step=Step("sides", awaited(teams), [button]) if is_by_hand else None,
    )


def own_menus(teams: Teams) -> list[Menu]:
    """What the players themselves have to say."""
    game = teams.game
    if teams.plan.method is Method.CHOSEN:
        options = [
            Option(side_name(n), str(n), side_players(game, game.sides[n][0]))
            if n in game.sides
            else Option(side_name(n), str(n))
            for n in teams.numbers
        ]
        return [Menu(_("Choose your side"), f"teams:take:{game.id}", options)]
    if teams.picker:
        options = [Option(game.name_of(seat.player), str(seat.player.id)) for seat in teams.free]
        title = _("{player} picks a teammate", player=game.name_of(teams.picker.player))
        return [Menu(title, f"teams:pick:{game.id}", options, seen=version(sides_shown(game)))]
    return []


@hookimpl
async def player_menu(game: Game, actor: Actor) -> CardPart | None:
    """It adds no row to a lobby's menu, which for the host has none to spare."""
    if not game.sides:
        return None
    seat = game.seat_of(actor.member)
    lines = []
    if seat and seat.side:
        lines.append(joined(": ", [side_name(seat.side), side_players(game, seat)]))
    may_mend = actor.is_moderator and game.status is Status.ONGOING
    return CardPart(lines, buttons=[Button(TITLE, f"teams:mend:{game.id}")] * may_mend)
