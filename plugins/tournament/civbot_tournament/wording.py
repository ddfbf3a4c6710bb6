"""What Discord and the site both say."""

from collections.abc import Iterable

from civbot import Effect, Member, Text, Translator, compose, joined
from civbot_game import RULES_NAMES, Status, game_name
from civbot_tournament.bracket import Bracket
from civbot_tournament.models import Entrant, State, Table, Tournament, Trouble
from civbot_tournament.seeding import quota

_ = Translator(__name__)

TITLE = _("Tournaments")
EMPTY = _("No tournament yet. An admin opens one with /tournament create.")
OVER = _("This tournament is over.")
STATES = {
    State.ENTERING: _.pgettext("tournament", "Not started"),
    State.RUNNING: _.pgettext("tournament", "Under way"),
    State.FINISHED: _.pgettext("tournament", "Finished"),
    State.CANCELLED: _.pgettext("tournament", "Cancelled"),
}
TROUBLES = {
    Trouble.CANCELLED: _("Its game was cancelled, or its lobby expired."),
    Trouble.NO_RESULT: _("Its game was voided or scrapped."),
    Trouble.NO_PLACES: _("Its result has too few places to tell who goes on."),
    Trouble.NO_WINNER: _("No single entrant won it and stayed to the end."),
    Trouble.OUTDATED: _("A result of the round before changed after this game began."),
}


def warning(text: Text) -> Effect:
    async def describe() -> Text:
        return text

    return Effect(None, describe)


def names(entrants: Iterable[Entrant]) -> Text:
    return joined(", ", (each.member.name for each in entrants))


def terms(tournament: Tournament) -> Text:
    size = tournament.table_size
    if tournament.capacity <= size:
        shape = _("A final table of {size}", size=size)
    else:
        shape = _("Rounds at tables of up to {size}", size=size)
    unrated = None if tournament.rated else _.pgettext("tournament", "unrated")
    return joined(" · ", [shape, RULES_NAMES[tournament.rules], unrated])


def turnout(bracket: Bracket) -> Text:
    return _(
        "Players: {taken} of {size}", taken=len(bracket.players), size=bracket.tournament.capacity
    )


def round_name(round_number: int, number: int) -> Text:
    return _("Round {number}", number=round_number) if number else _("Final")


def table_name(number: int) -> Text:
    return _("Table {number}", number=number) if number else _("Final table")


def full_name(round_number: int, number: int) -> Text:
    return joined(" · ", [round_name(round_number, number), table_name(number) if number else None])


def stake(is_final: bool, going_on: int) -> Text:
    if is_final:
        return _("The winner is the champion")
    return _.ngettext("{n} player goes on", "{n} players go on", going_on)


def table_state(bracket: Bracket, table: Table) -> Text:
    game = bracket.game_at(table)
    if table.ruling is not None:
        return _("Decided by a moderator")
    if game is None:
        return _("No game is needed")
    if game.status is Status.GATHERING:
        return _("The lobby is open")
    if game.number is None:
        return _("The lobby has closed")
    states = {
        Status.ONGOING: _("In progress"),
        Status.FINISHED: _("The result is not final yet"),
        Status.CANCELLED: _("Cancelled"),
    }
    return joined(" · ", [game_name(game), states.get(game.status)])


def standing(bracket: Bracket, member: Member) -> Text:
    own = bracket.entry_of(member)
    if own is None or own.withdrawn:
        return _("{player} is not on this tournament's list.", player=member.name)
    if own in bracket.reserves:
        number = bracket.reserves.index(own) + 1
        return _("{player} is reserve number {number}.", player=member.name, number=number)
    return _("{player} is in the tournament.", player=member.name)


def start_preview(tournament: Tournament, dealt: list[list[Entrant]], out: list[Entrant]) -> Text:
    lines: list[Text | None] = [compose("**{name}**", name=tournament.name)]
    for number, seated in enumerate(dealt, 1):
        going_on = quota(len(seated), len(dealt), tournament.table_size, tournament.advance)
        title, at_stake = table_name(number * (len(dealt) > 1)), stake(len(dealt) == 1, going_on)
        lines.append(compose("**{a}** · {b}: {c}", a=title, b=at_stake, c=names(seated)))
    if out:
        lines.append(_("Left out, as they cannot take a seat: {names}", names=names(out)))
    return joined("\n", lines)
