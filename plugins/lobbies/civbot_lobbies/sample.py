"""A full lobby with a waitlist, one by invitation, and members who want pings."""

from civbot import Actor, Translator, hookimpl
from civbot_game import Game, create_game
from civbot_lobbies.actions.admission import open_by_invitation, rename
from civbot_lobbies.actions.pings import set_watching
from civbot_lobbies.actions.waiting import join_or_wait
from civbot_sandbox import SampleLeague

_ = Translator(__name__)


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    if not league.games:
        return
    # Both lobbies are full, and hold the last members, so that they get in no visitor's way.
    host, *others = league.players[::-1]

    async def prepare(game: Game, actor: Actor) -> None:
        game.mirror = True
        await rename(game.id, actor, str(_("Mirror match")))

    full = await create_game(host, league.channel_id, 4, prepare=prepare)
    for player in others[:5]:
        await join_or_wait(full, player)
    finalists = others[3:5]
    final = await open_by_invitation(
        host, league.channel_id, [each.member for each in finalists], 2, name=str(_("Cup final"))
    )
    for player in finalists:
        await join_or_wait(final, player)
    for player in others[:3]:
        await set_watching(player, True)
