"""Hands for most of the sandbox's past games, lacking DLC, and an edited list of nations."""

from civbot import atomic, hookimpl
from civbot_draft.actions.lacks import set_lacked
from civbot_draft.actions.nation_list import add_nation, remove_nation
from civbot_draft.dealing import deal_hands
from civbot_draft.models import Deal, Kind
from civbot_game import Game, Rules, Status, load_seats, new_seed, unbanned_nations
from civbot_sandbox import SampleLeague


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    await _deal_past_games(league)
    await set_lacked(league.players[-1], ["babylon", "korea"])
    await add_nation(league.admin, Rules.LEK, "Sparta")
    await remove_nation(league.admin, Rules.LEK, "Vatican")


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
        kind = {0: Kind.BLIND, 3: Kind.RANDOM}.get((game.number or 0) % 8, Kind.OPEN)
        await Deal.create(
            game=game,
            round=0,
            seed=game.seed,
            next_seed=new_seed(),
            kind=kind,
            hands=[[pick] for pick in picks] if kind is Kind.RANDOM else hands,
            chosen=None if kind is Kind.OPEN else picks,
        )
