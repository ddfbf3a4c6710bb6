"""Hands one member's games to another."""

from tortoise.queryset import QuerySet

from civbot import Member, Refusal, Translator
from civbot_game.actions.change import redraw
from civbot_game.actions.lobby import unseat
from civbot_game.journal import entries_naming
from civbot_game.labels import game_name
from civbot_game.models import Ban, Game, JournalEntry, Occupant, Status
from civbot_game.queries import OPEN, games_of, played_by

_ = Translator(__name__)


def _shared_games(old: Member, new: Member) -> QuerySet[Game]:
    return played_by(played_by(games_of(old.guild_id), old), new)


async def require_never_met(old: Member, new: Member) -> None:
    """A lobby that was cancelled before its start was never a game."""
    shared = _shared_games(old, new)
    game = await shared.filter(number__isnull=False).first()
    if game := game or await shared.filter(status=Status.GATHERING).first():
        raise Refusal(
            _(
                "{old} and {new} cannot be one person: both sat in one game ({game}).",
                old=old.name,
                new=new.name,
                game=game_name(game),
            )
        )


async def hand_over_games(old: Member, new: Member) -> None:
    await require_never_met(old, new)
    for lobby in await _shared_games(old, new):
        await unseat(lobby, old)
    for game in await played_by(Game.filter(guild_id=old.guild_id, status__in=OPEN), old):
        await redraw(game)
    await Occupant.filter(member_id=old.id).update(member_id=new.id)
    await Ban.filter(member_id=old.id).update(member_id=new.id)
    await Game.filter(host_id=old.id).update(host_id=new.id)
    await Game.filter(reported_by_id=old.id).update(reported_by_id=new.id)
    for entry in await entries_naming(old):
        if old.id in entry.player_ids:
            renamed = [new.id if key == old.id else key for key in entry.player_ids]
            await JournalEntry.filter(id=entry.id).update(player_ids=renamed)
    await JournalEntry.filter(actor_id=old.id).update(actor_id=new.id)
