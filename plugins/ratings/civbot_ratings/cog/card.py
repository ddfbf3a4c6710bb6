"""Ratings on the game card, and the explanation behind its button."""

from civbot import Refusal, Text, Translator, Words, compose, hookimpl, joined
from civbot.discord import MAX_OPTIONS, Button, Embed, Interaction, Menu, Option, Post
from civbot_game import CardPart, Game, Status, game_name, get_game
from civbot_ratings.contests import contest_of
from civbot_ratings.formula import Change, chances
from civbot_ratings.queries import changed_members, outcomes_of, ratings_of
from civbot_ratings.seasons import current_season, season_of, seasons_of
from civbot_ratings.wording import explanation, movement, percent, signed

_ = Translator(__name__)


@hookimpl
async def game_card(game: Game) -> CardPart | None:
    if not game.rated or game.status is Status.CANCELLED or not game.seats:
        return None
    return await (_changes(game) if game.has_result else _ratings(game))


async def _ratings(game: Game) -> CardPart:
    season = await current_season(game.guild_id)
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
    return compose("{movement} (**{by}**)", movement=movement(change), by=signed(change.amount))


async def explained(game: Game, member_id: int) -> Post:
    """The member's change, or the winner's for a bystander, with a menu of the others."""
    outcome = (await outcomes_of([game])).get(game.id)
    changed = changed_members(game, outcome) if outcome else []
    if outcome is None or not changed:
        raise Refusal(_("This game changed nobody's rating."))
    member, change = max(changed, key=lambda each: (each[0].id == member_id, each[1].won))
    heading = compose("**{name}**: {moved}", name=game.name_of(member), moved=_moved(change))
    text = joined("\n", [heading, *explanation(game, outcome, change)])
    options = [
        Option(game.name_of(each), str(each.id), signed(moved.amount), chosen=each is member)
        for each, moved in changed[:MAX_OPTIONS]
    ]
    return Post(
        embed=Embed(joined(" · ", [game_name(game), outcome.season.title]), text),
        rows=[Menu(_("Player"), f"ratings:whose:{game.id}", options)],
    )


async def explain(interaction: Interaction, game_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, game_id)
    await interaction.reply(await explained(game, interaction.actor.member.id))


async def explain_another(interaction: Interaction, game_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, game_id)
    await interaction.update(await explained(game, int(interaction.values[0])))
