"""Why a game changed a rating: in one sentence, and step by step."""

from civbot import Member, Text, Translator
from civbot_game import Game, Mode, Seat, get_seat
from civbot_ratings.formula import Change, SeatTerms
from civbot_ratings.queries import Outcome
from civbot_ratings.wording import decimal, percent, signed

_ = Translator(__name__)


def reason(game: Game, outcome: Outcome, change: Change) -> Text:
    """The one thing that decided the change."""
    seat, terms = get_seat(game, change.seat_id), outcome.seats[change.seat_id]
    chance = percent(terms.chance)
    if change.quit:
        return _("Quitting a game costs points, however the game ends.")
    if terms.won:
        return _(
            "The game was won with a {chance} chance: the less likely a win, the more it brings.",
            chance=chance,
        )
    if terms.total > 0:
        return _(
            "Place {place} is higher than the ratings predicted, which earns points even "
            "without a win.",
            place=seat.place,
        )
    if terms.total == 0:
        return _("Last place never earns points, though the ratings predicted no better.")
    if seat.player.id != change.member_id:
        return _("A substitute did not win, and the loss goes to whoever started the game.")
    if seat.place and terms.place_term > 0:
        return _(
            "Place {place} is higher than the ratings predicted, but too low to make up for "
            "not winning.",
            place=seat.place,
        )
    if seat.place and terms.place_term < 0:
        return _(
            "Someone else won, and place {place} is lower than the ratings predicted.",
            place=seat.place,
        )
    return _(
        "Someone else won, and the chance to win was {chance}: the higher it is, the more a "
        "loss costs.",
        chance=chance,
    )


def reason_for_none(game: Game, outcome: Outcome, member: Member) -> Text:
    """Why someone who had a seat got no change."""
    stay = game.stays_of(member)[-1]
    seat = get_seat(game, stay.seat_id)
    if stay.id < seat.starter.id:
        return _("A player who is replaced at turn 0 has not played, so the rating stays.")
    if outcome.seats[seat.id].total > 0:
        return _("After a substitution, the points that are won go to whoever finished the game.")
    return _("A substitute risks nothing: the loss goes to whoever started the game.")


def steps(game: Game, outcome: Outcome, change: Change) -> list[Text]:
    """The chance before, the result and the arithmetic, a step to a line."""
    seat = get_seat(game, change.seat_id)
    terms = outcome.seats[seat.id]
    before = {"chance": percent(terms.chance), "rating": round(terms.rating)}
    lines = [
        _("The side's chance to win: {chance}, with a mean rating of {rating}.", **before)
        if game.mode is Mode.TEAMS
        else _("Chance to win: {chance}, with a rating of {rating}.", **before),
        _result(seat),
        *_arithmetic(terms, outcome.season.constants.win_weight),
    ]
    if seat.starter != next(iter(seat.occupants)):
        lines.append(
            _(
                "{player} came in at turn 0, and so counts as the seat's starter.",
                player=seat.starter.member.name,
            )
        )
    if seat.starter != seat.occupant:
        lines.append(
            _(
                "The seat changed hands. It is rated by its starter, {starter}, who takes "
                "a loss; a gain goes to its last player, {last}.",
                starter=seat.starter.member.name,
                last=seat.player.name,
            )
        )
    if change.quit:
        penalty = decimal(outcome.season.constants.quit_penalty, "0.#")
        lines.append(_("A quit gains nothing and costs {penalty} more.", penalty=penalty))
    if round(change.amount) != change.shown:
        old, new = (decimal(each, "0.00") for each in (change.before, change.after))
        lines.append(
            _(
                "The rating went from {before} to {after}, which after rounding shows as {by}.",
                before=old,
                after=new,
                by=signed(change.shown),
            )
        )
    return lines


def _result(seat: Seat) -> Text:
    if seat.place == 1:
        return _("Result: a win.")
    if seat.place:
        return _("Result: place {place}.", place=seat.place)
    return _("Result: a loss, with no stated place.")


def _arithmetic(terms: SeatTerms, win_weight: float) -> list[Text]:
    win, place = decimal(terms.win_term), decimal(terms.place_term)
    earned = terms.win_term + terms.place_term
    factor = decimal(terms.factor, "0.00")
    lines = [
        _(
            "For the win: {weight} × ({result} − {chance}) = {term}.",
            weight=decimal(win_weight, "0.#"),
            result=int(terms.won),
            chance=decimal(terms.chance, "0.000"),
            term=win,
        ),
        _("For the place, against the other non-winners: {term}.", term=place)
        if terms.place_term
        else None,
        _.ngettext(
            "Multiplier after {n} game this season: {factor}.",
            "Multiplier after {n} games this season: {factor}.",
            terms.games,
            factor=factor,
        ),
        _(
            "Together: {factor} × ({earned}) = {total}.",
            factor=factor,
            earned=decimal(earned),
            total=decimal(terms.factor * earned),
        ),
        _("Last place never gains, so this counts as 0.") if terms.total == 0 < earned else None,
    ]
    return [line for line in lines if line]
