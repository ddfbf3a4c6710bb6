"""The sandbox's presets, which its latest games were played with."""

from dataclasses import asdict

from civbot import atomic, emit, hookimpl
from civbot_game import Game, redraw
from civbot_presets import hookspecs
from civbot_presets.actions.keeping import save_preset
from civbot_presets.models import Agreement
from civbot_presets.queries import leaders
from civbot_presets.terms import Terms
from civbot_sandbox import SampleLeague

LATEST_GAMES = 20
PRESETS = [
    Terms("League", "Pangaea", "", "QUICK", "120 s", "No city-state stealing.\nNo shift-moves."),
    Terms("Seafarers", "Continents", "STANDARD", "QUICK", "150 s", "No war before turn 40."),
    Terms("Long weekend", "Fractal", "LARGE", "STANDARD"),
]


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    for terms in PRESETS:
        await save_preset(league.admin, terms.name, asdict(terms))
    await _agree(league.guild_id)


@atomic
async def _agree(guild_id: int) -> None:
    """Every third of the past games had a tied vote, so that some saves differ."""
    for game in await Game.filter(guild_id=guild_id).order_by("-id").limit(LATEST_GAMES):
        agreement = Agreement(game_id=game.id, options=[asdict(PRESETS[0])], chosen=0)
        if game.ended_at and game.id % 3 == 0:
            agreement.options = list(map(asdict, PRESETS))
            agreement.votes = [0, game.size // 2, game.size // 2]
            agreement.chosen = PRESETS.index(leaders(game.seed, PRESETS, agreement.votes)[0])
            await emit(guild_id, hookspecs.on_terms_changed, game.id)
        await agreement.save()
        if game.channel_id:
            await redraw(game)
