"""Ratings on the game card, and the explanation behind its button."""

from datetime import UTC, datetime

from civbot import Refusal, Text, Translator, Words, compose, hookimpl, joined
from civbot.discord import (
    MAX_OPTIONS,
    Button,
    Embed,
    Interaction,
    Menu,
    Option,
    Post,
    Row,
    share,
    share_button,
    timestamp,
)
from civbot_game import CardPart, Game, Mode, Status, game_name, get_game, get_seat
from civbot_ratings.contests import contest_of, lacks_sides
from civbot_ratings.explaining import reason, reason_for_none, steps
from civbot_ratings.formula import Change, chances
from civbot_ratings.models import BUILT_IN, Season
from civbot_ratings.queries import changed_members, outcomes_of, ratings_of
from civbot_ratings.seasons import season_if_finished, season_of, seasons_for
from civbot_ratings.wording import NO_SIDES, movement, percent, signed

_ = Translator(__name__)


@hookimpl
async def game_card(game: Game) -> CardPart | None:
    if not game.rated or game.status is Status.CANCELLED or not game.seats:
        return None
    return await (_changes(game) if game.has_result else _ratings(game))


async def _ratings(game: Game) -> CardPart:
    season = season_if_finished(game, await seasons_for(game))
    if season is None:
        return CardPart(lines=[_("-# No season is running: a game finished now is unrated.")])
    starters = [seat.starter.member_id for seat in game.seats]
    ratings = await ratings_of(season, starters)
    odds = chances(ratings, season.constants.scale)
    return CardPart(
        lines=_counts_in(season, game),
        after_name={
            seat.id: compose("{rating} ({chance})", rating=round(rating), chance=percent(chance))
            if game.number and game.mode is not Mode.TEAMS  # a side's chance is not a seat's
            else str(round(rating))
            for seat, rating, chance in zip(game.seats, ratings, odds, strict=True)
        },
    )


def _counts_in(season: Season, game: Game) -> list[Text]:
    """Only where players would expect another table."""
    if not game.has_result and season.grace_until and season.has_ended(datetime.now(UTC)):
        time = timestamp(season.grace_until, "f")
        return [_("-# Counts in “{season}” if finished by {time}.", season=season.title, time=time)]
    if season.ladder not in BUILT_IN or (game.ended_at and season.has_ended(game.ended_at)):
        return [_("-# Counts in “{season}”.", season=season.title)]
    return []


async def _changes(game: Game) -> CardPart | None:
    outcome = (await outcomes_of([game])).get(game.id)
    if outcome is None:
        if lacks_sides(game):
            return CardPart(lines=[compose("-# {why}", why=NO_SIDES)])
        if contest_of(game) and not await season_of(game, await seasons_for(game)):
            return CardPart(lines=[_("-# Unrated: it was finished between seasons.")])
        return None
    after_name: dict[int, Words] = {}
    under_name: dict[int, Words] = {}
    for member, change in changed_members(game, outcome):
        seat_id = change.seat_id
        if any(seat.id == seat_id and seat.player.id == member.id for seat in game.seats):
            after_name[seat_id] = _moved(change)
        else:
            earlier = compose("{name}: {moved}", name=member.name, moved=_moved(change))
            under_name[seat_id] = joined(" · ", [under_name.get(seat_id), earlier])
    provisional = _("-# Rating changes are provisional until the game closes.")
    return CardPart(
        lines=[
            *_counts_in(outcome.season, game),
            *[provisional] * (game.status is Status.FINISHED),
        ],
        after_name=after_name,
        under_name=under_name,
        buttons=[Button(_("Explain the ratings"), f"ratings:explain:{game.id}")],
    )


def _moved(change: Change) -> Text:
    return compose("{movement} (**{by}**)", movement=movement(change), by=signed(change.shown))


async def explained(game: Game, member_id: int, *, in_full: bool = False) -> tuple[Post, list[int]]:
    """A player's own change, or the winner's for a bystander, and the ids of those it names."""
    outcome = (await outcomes_of([game])).get(game.id)
    changed = changed_members(game, outcome) if outcome else []
    if outcome is None or not changed:
        raise Refusal(_("This game changed nobody's rating."))
    winner, _change = max(changed, key=lambda each: each[1].won)
    member = next((each for each in game.everyone if each.id == member_id), winner)
    subject, buttons, named = f"{game.id}:{member.id}", [], [member.id]
    if change := outcome.changes.get(member.id):
        moved, lines = _moved(change), [reason(game, outcome, change)]
        if in_full:
            lines += [compose(""), *steps(game, outcome, change)]
            seat = get_seat(game, change.seat_id)
            named += [seat.starter.member_id, seat.player.id]
        else:
            buttons.append(Button(_("Show the arithmetic"), f"ratings:steps:{subject}"))
    else:
        moved, lines = _("no change"), [reason_for_none(game, outcome, member)]
    heading = compose("**{name}**: {moved}", name=member.name, moved=moved)
    options = [
        Option(each.name, str(each.id), signed(theirs.shown), chosen=each.id == member.id)
        for each, theirs in changed[:MAX_OPTIONS]
    ]
    title = joined(" · ", [game_name(game), outcome.season.title])
    buttons.append(share_button(f"ratings:share-change:{subject}:{in_full:d}"))
    rows: list[Row] = [Menu(_("Player"), f"ratings:whose:{game.id}", options), buttons]
    return Post(embed=Embed(title, joined("\n", [heading, *lines])), rows=rows), named


async def explain(interaction: Interaction, game_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, game_id)
    post, _named = await explained(game, interaction.actor.member.id)
    await interaction.reply(post)


async def explain_another(interaction: Interaction, game_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, game_id)
    post, _named = await explained(game, int(interaction.values[0]))
    await interaction.update(post)


async def explain_in_full(interaction: Interaction, game_id: int, member_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, game_id)
    post, _named = await explained(game, member_id, in_full=True)
    await interaction.update(post)


async def share_change(interaction: Interaction, game_id: int, member_id: int, full: int) -> None:
    game = await get_game(interaction.actor.guild_id, game_id)
    await share(interaction, *await explained(game, member_id, in_full=bool(full)))
