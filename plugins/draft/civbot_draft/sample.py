"""Hands for most of the sandbox's past games."""

from civbot import atomic, hookimpl
from civbot_draft.dealing import deal_hands
from civbot_draft.models import Deal
from civbot_game import Status, games_of, new_seed, unbanned_nations
from civbot_sandbox import SampleLeague


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    await _deal_past_games(league)


@atomic
async def _deal_past_games(league: SampleLeague) -> None:
    for game in await games_of(league.guild_id).filter(status=Status.CLOSED).order_by("id"):
        if league.random.random() < 0.2:
            continue
        picks = [seat.picked for seat in game.seats if seat.picked]
        others = deal_hands(game.seed, await unbanned_nations(game) - set(picks), len(picks), 2)
        hands = [league.random.sample([p, *two], 3) for p, two in zip(picks, others, strict=True)]
        await Deal.create(game=game, round=0, seed=game.seed, next_seed=new_seed(), hands=hands)
