"""What a save's buttons, menus and forms show: its version, and its words for a stale press."""

from civbot import Actor, Text, Translator, compose, joined, require_seen, version
from civbot_game import Game, get_seat, line_up, nation, nation_label, result_of
from civbot_saves.labels import DOUBT
from civbot_saves.models import AttachedSave, SavePlayer
from civbot_saves.results import ending

_ = Translator(__name__)


def matches_version(game: Game, attached: AttachedSave) -> str:
    return version(line_up(game), attached.matches.values())


def proposal_version(game: Game, attached: AttachedSave) -> str:
    return version([result_of(game), attached.matches])


def require_proposal(game: Game, actor: Actor, attached: AttachedSave) -> None:
    summary = ending(game, attached)
    now = joined("\n", [joined(": ", [_("Result in the save"), summary]), roster(game, attached)])
    require_seen(actor, [result_of(game), attached.matches], now)


def roster(game: Game, attached: AttachedSave, *, plain: bool = True) -> Text:
    """Who is who. Only Discord can show the emblems and the bold type."""

    def line(player: SavePlayer) -> Text:
        if player.seat_id:
            name = game.name_of(get_seat(game, player.seat_id).player)
            who = compose("{name}" if plain else "**{name}**", name=name)
        else:
            who = joined(" ", ["❔", DOUBT if player.doubted else None])
        what = nation(player.nation).name if plain else nation_label(player.nation)
        return joined(" → ", [joined(" · ", [what, player.nickname]), who])

    return joined("\n", map(line, attached.players))
