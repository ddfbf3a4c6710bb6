"""The story in words. Verbs are in the present tense, which has no gender in Ukrainian."""

from collections.abc import Sequence

from civbot import Text, Translator, Words, compose, joined
from civbot_game import VICTORY_NAMES, Game, nation
from civbot_recap.cast import Cast
from civbot_recap.models import Measure
from civbot_recap.records import Record
from civbot_recap.story import Fall, Story, totals
from civbot_saves import MomentKind, wonder_name

_ = Translator(__name__)

MOST_LEADS = 6
# An autosave is a few turns behind as a matter of course.
STALE_AFTER_TURNS = 10


def headline(game: Game) -> Text:
    if not game.winners:
        return _("Nobody wins")
    if len(game.winners) > 1:
        return _("{players} win", players=joined(" + ", (s.player.name for s in game.winners)))
    seat = game.winners[0]
    land = compose("({name})", name=nation(seat.nation).name) if seat.nation else None
    return _("{player} wins", player=joined(" ", [seat.player.name, land]))


def ending(game: Game) -> Text:
    victory = VICTORY_NAMES[game.victory] if game.victory else None
    return joined(" · ", [victory, _("turn {turn}", turn=game.turns) if game.turns else None])


def summary(game: Game, story: Story, save_turn: int, chance: float | None) -> Text:
    lines: list[Words] = [compose("🏆 **{who}** · {how}", who=headline(game), how=ending(game))]
    if chance is not None:
        percent = max(1, round(100 * chance))
        lines.append(_("By the ratings, the chance of that was {percent}%.", percent=percent))
    if game.turns and game.turns - save_turn > STALE_AFTER_TURNS:
        lines.append(_("The save is from turn {turn}, so the story stops there.", turn=save_turn))
    elif (place := _place_by_score(story)) > 1:
        lines.append(_("By score the winner is only in place {place}.", place=place))
    return joined("\n", lines)


def _place_by_score(story: Story) -> int:
    if story.winner is None or not story.leads or story.leads[-1].slot == story.winner:
        return 1
    last = totals(story.scores[max(story.scores)], story.sides)
    return 1 + sum(score > last.get(story.winner, 0) for score in last.values())


def _side(story: Story, cast: Cast, slot: int) -> Words:
    names = joined(" + ", (cast[each].name for each in story.side_of(slot)))
    return _("the side of {players}", players=names) if slot in story.sides else names


def leads(story: Story, cast: Cast) -> tuple[Text, Text]:
    """A heading and its text."""
    if len(story.leads) == 1:
        name = _side(story, cast, story.leads[0].slot)
        return _("👑 The lead"), _("Nobody takes it from **{player}** for long.", player=name)
    steps: list[Words] = [
        _("**{player}** (turn {turn})", player=_side(story, cast, lead.slot), turn=lead.turn)
        for lead in story.leads
    ]
    if len(steps) > MOST_LEADS:
        steps[1 : 2 - MOST_LEADS] = ["…"]
    changes = len(story.leads) - 1
    return _.ngettext("👑 {n} lead change", "👑 {n} lead changes", changes), joined(" → ", steps)


def turning_point(story: Story, cast: Cast) -> Text | None:
    point = story.turning_point
    if point is None or story.winner is None:
        return None
    player = _side(story, cast, story.winner)
    if point.overtook is None:
        what = _.ngettext(
            "Turns {since}–{turn}: **{player}** gains {n} point on the strongest rival.",
            "Turns {since}–{turn}: **{player}** gains {n} points on the strongest rival.",
            point.gain,
            since=point.since,
            turn=point.turn,
            player=player,
        )
    else:
        what = _.ngettext(
            "Turn {turn}: **{player}** takes the lead for good, after trailing by {n} point.",
            "Turn {turn}: **{player}** takes the lead for good, after trailing by {n} points.",
            point.deficit,
            turn=point.turn,
            player=player,
        )
    if (deed := point.cause) is None:
        return what
    if deed.kind is MomentKind.WONDER:
        why = _("Wonder on turn {turn}: {name}.", turn=deed.turn, name=wonder_name(deed.name))
    elif deed.capital:
        why = _("Capital taken on turn {turn}: {name}.", turn=deed.turn, name=deed.name)
    else:
        why = _("City taken on turn {turn}: {name}.", turn=deed.turn, name=deed.name)
    return joined(" ", [what, why])


def falls(story: Story, cast: Cast) -> Text | None:
    return joined("\n", (_fall(each, cast) for each in story.falls)) if story.falls else None


def _fall(fall: Fall, cast: Cast) -> Text:
    facts = {"turn": fall.turn, "player": cast[fall.slot].name}
    if fall.voted_out:
        return _("Turn {turn}: **{player}** leaves by a vote.", **facts)
    rival = None if fall.by is None else cast.get(fall.by)
    how = _("**{rival}** takes the last city.", rival=rival.name) if rival else None
    return joined(" ", [_("Turn {turn}: **{player}** is out.", **facts), how])


def records(broken: Sequence[Record], game: Game, cast: Cast) -> Text | None:
    return joined("\n", (_record(each, game, cast) for each in broken)) if broken else None


def _record(record: Record, game: Game, cast: Cast) -> Text:
    victory = VICTORY_NAMES[game.victory] if game.victory else ""
    title = {
        Measure.FASTEST: _("Fewest turns to a victory ({kind})", kind=victory),
        Measure.LONGEST: _("Most turns in a game"),
        Measure.SCORE: _("Highest score"),
        Measure.WONDERS: _("Most wonders"),
        Measure.CONQUESTS: _("Most cities taken"),
        Measure.COMEBACK: _("Most points made up"),
        Measure.UPSET: _("Least likely win"),
    }[record.measure]
    unit = "%" if record.measure is Measure.UPSET else ""
    value = compose("**{value}{unit}**", value=record.value, unit=unit)
    return _.ngettext(
        "{title}: {feat}. The best of {n} other game was {previous} (#{number}).",
        "{title}: {feat}. The best of {n} other games was {previous} (#{number}).",
        record.rivals,
        title=title,
        feat=joined(", ", [value, None if record.slot is None else cast[record.slot].name]),
        previous=str(record.previous) + unit,
        number=record.previous_game,
    )
