"""Hands for most of the sandbox's past games."""

from civbot import atomic, hookimpl
from civbot_draft.dealing import deal_hands
from civbot_draft.models import Deal
from civbot_game import Game, Status, load_seats, new_seed, unbanned_nations
from civbot_sandbox import SampleLeague


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    await _deal_past_games(league)


@atomic
async def _deal_past_games(league: SampleLeague) -> None:
    games = await Game.filter(guild_id=league.guild_id, status=Status.CLOSED).order_by("id")
    await load_seats(games)
    for game in games:
        if league.random.random() < 0.2:
            continue
        picks = [seat.picked for seat in game.seats if seat.picked]
        others = deal_hands(game.seed, await unbanned_nations(game) - set(picks), len(picks), 2)
        hands = [league.random.sample([p, *two], 3) for p, two in zip(picks, others, strict=True)]
        await Deal.create(game=game, round=0, seed=game.seed, next_seed=new_seed(), hands=hands)
