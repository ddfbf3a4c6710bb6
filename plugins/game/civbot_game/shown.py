"""What a game's buttons, menus and forms show: its version, and its words for a stale press."""

from civbot import Actor, Text, Translator, compose, joined, require_seen, version
from civbot_game.journal import Happening, journal_of
from civbot_game.labels import VICTORY_NAMES, side_name
from civbot_game.models import Game, Mode, Seat
from civbot_game.nations import nation

_ = Translator(__name__)


def line_up(game: Game) -> list[object]:
    """Who sits and sat where, and on which side, as facts for a `version`.

    A control that names a seat means the person who was in it.
    """
    seats = [(seat.id, [stay.member_id for stay in seat.occupants]) for seat in game.seats]
    return [*seats, *(seat.side for seat in game.seats if seat.side)]


def line_up_version(game: Game) -> str:
    return version(line_up(game))


def picks_of(game: Game) -> dict[int, str | None]:
    return {seat.id: seat.picked for seat in game.seats}


def picks_version(game: Game) -> str:
    """The `seen` of a control that picks nations. `require_line_up` accepts it too."""
    return version(line_up(game), picks_of(game).values())


def line_up_text(game: Game) -> Text:
    """Each seat's position, player and nation, on a line of its own."""

    def seat_line(seat: Seat) -> Text:
        land = nation(seat.nation).name if seat.nation else None
        who = joined(" · ", [seat.player.name, land, side_name(seat.side) if seat.side else None])
        return compose("{position}. {who}", position=seat.position, who=who)

    return joined("\n", map(seat_line, game.seats))


def require_line_up(game: Game, actor: Actor) -> None:
    """Raises `Stale` if the seats have changed hands since the actor was shown them."""
    require_seen(actor, line_up(game), lambda: line_up_text(game))


def _lobby(game: Game) -> list[object]:
    facts: list[object] = [game.status, game.rated, sorted(player.id for player in game.players)]
    return [*facts, [seat.side for seat in game.seats]] if game.mode is Mode.TEAMS else facts


def lobby_version(game: Game) -> str:
    """The `seen` of a control that starts the lobby: its players, sides and being rated."""
    return version(_lobby(game))


def require_lobby(game: Game, actor: Actor) -> None:
    rated = None if game.rated else _("unrated")
    require_seen(actor, _lobby(game), joined("\n", [line_up_text(game), rated]))


def result_of(game: Game) -> list[object]:
    """The line-up and the result, as facts for a `version`."""
    places = [seat.place for seat in game.seats]
    return [line_up(game), places, game.victory, game.turns, game.voided]


def result_version(game: Game) -> str:
    """The `seen` of a control that confirms, disputes or reopens the result."""
    return version(result_of(game))


def result_text(game: Game) -> Text:
    """The winner and the victory, and on a second line the other places."""
    winners = joined(", ", (game.name_of(seat.player) for seat in game.winners))
    head = [
        compose("🏆 {names}", names=winners) if game.winners else None,
        VICTORY_NAMES[game.victory] if game.victory else None,
        None if game.turns is None else _("turn {turn}", turn=game.turns),
        _("voided") if game.voided else None,
    ]
    placed = sorted((s.place, game.name_of(s.player)) for s in game.seats if s.place)
    rest = [compose("{n}) {name}", n=place, name=name) for place, name in placed if place > 1]
    return joined("\n", [joined(" · ", head), joined(", ", rest) if rest else None])


def require_result(game: Game, actor: Actor) -> None:
    require_seen(actor, result_of(game), result_text(game))


async def open_dispute(game: Game) -> Happening | None:
    disputes = await journal_of(game, "disputed") if game.disputed else []
    return disputes[-1] if disputes else None


def _verdict(game: Game, dispute: Happening | None) -> list[object]:
    return [result_of(game), dispute.id if dispute else None]


def verdict_version(game: Game, dispute: Happening | None) -> str:
    """For a moderator's last word, which must not end a dispute that they have not seen."""
    return version(_verdict(game, dispute))


async def require_verdict(game: Game, actor: Actor) -> None:
    dispute = await open_dispute(game)
    now = joined("\n", [result_text(game), dispute.text if dispute else None])
    require_seen(actor, _verdict(game, dispute), now)
