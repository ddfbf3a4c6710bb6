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
)
from civbot_game import CardPart, Game, Status, game_name, get_game, get_seat, rows_of
from civbot_ratings.contests import contest_of
from civbot_ratings.explaining import reason, reason_for_none, steps
from civbot_ratings.formula import Change, chances
from civbot_ratings.models import Season
from civbot_ratings.queries import changed_members, outcomes_of, ratings_of
from civbot_ratings.seasons import season_at, season_of, seasons_of
from civbot_ratings.wording import movement, percent, signed

_ = Translator(__name__)


@hookimpl
async def game_card(game: Game) -> CardPart | None:
    if not game.rated or game.status is Status.CANCELLED or not game.seats:
        return None
    return await (_changes(game) if game.has_result else _ratings(game))


async def _ratings(game: Game) -> CardPart:
    seasons = await rows_of(game, Season) or await seasons_of(game.guild_id)
    season = season_at(seasons, datetime.now(UTC))
    if season is None:
        return CardPart(lines=[_("-# No season is running: a game finished now is unrated.")])
    starters = [seat.starter.member_id for seat in game.seats]
    ratings = await ratings_of(season, starters)
    odds = chances(ratings, season.constants.scale)
    return CardPart(
        after_name={
            seat.id: compose("{rating} ({chance})", rating=round(rating), chance=percent(chance))
            if game.number
            else str(round(rating))
            for seat, rating, chance in zip(game.seats, ratings, odds, strict=True)
        }
    )


async def _changes(game: Game) -> CardPart | None:
    outcome = (await outcomes_of([game])).get(game.id)
    if outcome is None:
        if contest_of(game) and not await season_of(game, await seasons_of(game.guild_id)):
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
        lines=[provisional] if game.status is Status.FINISHED else [],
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
