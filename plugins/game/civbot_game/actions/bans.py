"""Players' bans in a lobby, and the server's standing ones."""

from collections.abc import Collection
from datetime import UTC, datetime

from civbot import (
    Actor,
    Member,
    Refusal,
    Role,
    Translator,
    atomic,
    create_row,
    emit,
    guild_settings,
    joined,
    keep_record,
    lock_guild,
    require_seen,
)
from civbot_game import hookspecs
from civbot_game.actions.change import game_action, redraw_open_games, require_participant
from civbot_game.actions.lobby import require_enough_nations
from civbot_game.journal import record
from civbot_game.loading import rows_of
from civbot_game.models import Ban, Game, StandingBan, Status
from civbot_game.nations import NATIONS, nation
from civbot_game.own_list import NationEdits
from civbot_game.queries import banners_in, listed_nations
from civbot_game.settings import Settings

_ = Translator(__name__)


async def own_bans(game: Game, member: Member) -> list[str]:
    return [ban.nation for ban in await rows_of(game, Ban) if ban.member_id == member.id]


@game_action(Status.GATHERING)
async def change_bans(
    game: Game, actor: Actor, add: Collection[str] = (), remove: Collection[str] = ()
) -> list[str]:
    """Lifts some of the actor's own bans and adds others; returns those they now have."""
    require_participant(game, actor)
    bans = await banners_in(game)
    before = [key for key, by in bans.items() if by == actor.member.id]
    # A menu answers for the nations that it lists, and leaves the actor's other bans alone.
    names = joined(", ", (nation(key).name for key in before)) if before else _("none")
    listed = sorted(key for key in before if key in add or key in remove)
    require_seen(actor, listed, _("Your bans: {nations}.", nations=names))
    own = list(dict.fromkeys([*(key for key in before if key not in remove), *add]))
    added = [key for key in own if key not in before]
    for key in added:
        if key not in await listed_nations(game):
            raise Refusal(_("{nation} is not in this type of game.", nation=nation(key).name))
        if key in bans:
            raise Refusal(_("Already banned: {nation}.", nation=nation(key).name))
    limit = (await guild_settings(game.guild_id, Settings)).bans_per_player
    if added and len(own) > limit:
        raise Refusal(
            _.ngettext(
                "Each player has {n} ban here. Lift one of yours first.",
                "Each player has {n} bans here. Lift one of yours first.",
                limit,
            )
            if limit
            else _("Players have no bans on this server.")
        )
    if lifted := set(before) - set(own):
        await Ban.filter(game_id=game.id, nation__in=lifted).delete()
    for key in added:
        await create_row(Ban, game_id=game.id, member_id=actor.member.id, nation=key)
    # Counting is seldom needed: even with every ban in force, most lists have nations to spare.
    if added and len(await listed_nations(game)) - len(bans) - len(added) < game.size:
        await require_enough_nations(game)
    if own != before:
        await record(game, actor, "banned", nations=own)
    return own


@atomic
async def set_standing_ban(actor: Actor, key: str, banned: bool) -> None:
    """Bans a nation in every game that starts from now on, or lifts that ban."""
    actor.require(Role.MODERATOR)
    if key not in NATIONS:
        raise Refusal(_("There is no such nation."))
    await lock_guild(actor.guild_id)
    # Venice has one key in Lekmod and another elsewhere.
    name = nation(key).name.in_language("en")
    keys = [each.key for each in NATIONS.values() if each.name.in_language("en") == name]
    await StandingBan.filter(guild_id=actor.guild_id, nation__in=keys).delete()
    if banned:
        await StandingBan.bulk_create(
            [StandingBan(guild_id=actor.guild_id, nation=k) for k in keys]
        )
    await redraw_open_games(actor.guild_id)
    at = datetime.now(UTC).isoformat()
    await emit(actor.guild_id, hookspecs.on_standing_ban, actor.member.id, key, banned, at)


async def set_nation_edits(guild_id: int, edits: NationEdits) -> None:
    """Replaces the server's edits to its lists of nations, inside a plugin's own action."""
    await keep_record(guild_id, edits)
    await redraw_open_games(guild_id)
