from typing import Any

from civbot import ForgettingTerms, Member, Translator, hookimpl, outdate_posts
from civbot.discord import shown_keys
from civbot_game import Game, Status, any_form_of, change_game, redraw
from civbot_lobbies.actions.pings import is_watching
from civbot_lobbies.models import Standing, Watcher

_ = Translator(__name__)


@hookimpl
def forgetting_terms() -> ForgettingTerms:
    return ForgettingTerms(goes=_("Waitlists, invitations and pings for lobbies."))


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    facts = ("game_id", "waiting_since", "invited", "removed", "ready_until", "pinged_at")
    named = Game.filter(host_id=member.id, name__isnull=False).order_by("id")
    return {
        "wants_pings": await is_watching(member),
        "lobbies": await Standing.filter(member_id=member.id).order_by("id").values(*facts),
        "names_of_hosted": await named.values("name", game_id="id"),
    }


@hookimpl
async def forget_user(member: Member, user_id: int | None, name: str, aliases: list[str]) -> None:
    await Watcher.filter(member_id=member.id).delete()
    await Standing.filter(member_id=member.id).update(waiting_since=None, invited=False)
    naming = any_form_of([name, *aliases, *([str(user_id)] if user_id else [])])
    named = Game.filter(guild_id=member.guild_id, name__isnull=False)
    for game_id, typed in await named.values_list("id", "name"):
        if naming.search(typed):
            await change_game(member.guild_id, game_id, _unname)
            await _take_down(member.guild_id, game_id)


async def _unname(game: Game) -> None:
    game.name = None


@hookimpl
async def on_user_forgotten(guild_id: int, member_id: int) -> None:
    for standing in await Standing.filter(member_id=member_id).select_related("game"):
        await _take_down(guild_id, standing.game_id)
        if standing.game.status in (Status.GATHERING, Status.ONGOING):
            await redraw(standing.game)
        await standing.delete()


async def _take_down(guild_id: int, game_id: int) -> None:
    """No `revised_post` answers for the pings, so they are deleted."""
    await outdate_posts(guild_id, await shown_keys(f"lobbies:{game_id}:"))
