"""A game and a profile in brief, for the previews of links to them."""

from civbot import Member, Translator, joined
from civbot_game import (
    MODE_NAMES,
    RULES_NAMES,
    VICTORY_NAMES,
    Game,
    LifetimeRecord,
    Poster,
    PosterLine,
    game_name,
    nation,
    outcome,
)
from civbot_webui import as_shown, current_visit

_ = Translator(__name__)

NATIONS_SHOWN = 4


def game_poster(game: Game) -> Poster:
    ending = outcome(game)
    summary = [
        MODE_NAMES[game.mode],
        RULES_NAMES[game.rules],
        VICTORY_NAMES[game.victory] if game.victory and ending.winners else ending.name,
        _.ngettext("{n} turn", "{n} turns", game.turns) if game.turns else None,
    ]
    lines = tuple(
        PosterLine(
            str(seat.place or "—") if ending.winners else "",
            as_shown(seat.player).name,
            seat.nation,
            stressed=seat in ending.winners,
        )
        for seat in sorted(game.seats, key=lambda seat: (seat.place or 99, seat.side or 0))
    )
    league = current_visit().guild.name
    return Poster(league, str(game_name(game)), str(joined(" · ", summary)), lines)


def profile_poster(member: Member, career: LifetimeRecord) -> Poster:
    def games(count: int) -> str:
        return str(_.ngettext("{n} game", "{n} games", count))

    wins = _.ngettext("{n} win", "{n} wins", career.record.wins)
    lines = tuple(
        PosterLine("", str(nation(key).name), key, games(record.games))
        for key, record in list(career.nations.items())[:NATIONS_SHOWN]
    )
    summary = f"{games(career.record.games)} · {wins}"
    return Poster(current_visit().guild.name, as_shown(member).name, summary, lines)
