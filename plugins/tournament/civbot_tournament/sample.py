"""The sandbox's tournaments: a past game as a final, and a cup that an admin can start."""

from civbot import hookimpl
from civbot_game import Game, Status, games_of
from civbot_sandbox import SampleLeague
from civbot_tournament.actions.entering import sign_up
from civbot_tournament.actions.organising import Plan, create
from civbot_tournament.actions.rounds import follow
from civbot_tournament.models import Entrant, State, Table, Tournament


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    if not league.games:
        return
    won = games_of(league.guild_id).filter(status=Status.CLOSED, voided=False, size__gte=4)
    if final := await won.order_by("-ended_at").first():
        await _past_final(league, final)
    plan = Plan("Wonders Cup", has_rounds=True, has_signup=True, table_size=4, entrants=8)
    cup = await create(league.admin, league.channel_id, plan)
    for player in league.random.sample(league.players, 7):
        await sign_up(player, cup.tournament.id)


async def _past_final(league: SampleLeague, game: Game) -> None:
    past = await Tournament.create(
        guild_id=league.guild_id,
        channel_id=league.channel_id,
        name="Founders' Final",
        state=State.FINISHED,
        has_signup=False,
        capacity=game.size,
        table_size=game.size,
        days=Plan.days,
        rules=game.rules,
        rated=game.rated,
        ended_at=game.ended_at,
    )
    line_up = [
        (await Entrant.create(tournament=past, member=player, seed=seed)).id
        for seed, player in enumerate(game.players, 1)
    ]
    await Game.filter(id=game.id).update(host_id=None)  # as in a lobby that the bot opened
    await Table.create(
        tournament=past, round=1, number=0, seats=game.size, quota=1, line_up=line_up, game=game
    )
    await follow(league.guild_id, past.id)
