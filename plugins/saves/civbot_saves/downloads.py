"""A game's players can have its stored save back, to host the game on another evening."""

from civ5save import Section
from civbot import Actor, Member, Refusal, Translator
from civbot_game import Game, get_game
from civbot_saves.files import stored_bytes
from civbot_saves.models import AttachedSave
from civbot_saves.queries import attached_save, details_are_public

_ = Translator(__name__)


def is_loadable(attached: AttachedSave) -> bool:
    """Whether the game can load the stored copy, which lacks settings of an unknown layout."""
    return Section.SETTINGS not in attached.unread


def may_download(game: Game, member: Member, attached: AttachedSave) -> bool:
    return _obstacle(game, member, attached) is None


def _obstacle(game: Game, member: Member, attached: AttachedSave) -> Refusal | None:
    # Whoever has left a running game must not see how it stands.
    if not (game.seat_of(member) or (game.stays_of(member) and details_are_public(game))):
        return Refusal(_("Only the players of this game can download its save."))
    if not is_loadable(attached):
        return Refusal(_("The stored copy lacks this save's settings, so the game cannot load it."))
    return None


async def download(game_id: int, actor: Actor) -> tuple[str, bytes]:
    """The file's name, and the file without its private fields."""
    game = await get_game(actor.guild_id, game_id)
    if (attached := await attached_save(game)) is None:
        raise Refusal(_("The game has no save yet."))
    if obstacle := _obstacle(game, actor.member, attached):
        raise obstacle
    name = f"game-{game.number}-turn-{attached.turn}.Civ5Save"
    return name, await stored_bytes(game.guild_id, attached.digest)
