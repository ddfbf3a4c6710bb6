"""Finding players, as far as the visitor may see them."""

from tortoise.queryset import QuerySet

from civbot import Member, id_list
from civbot_game import have_played
from civbot_webui import as_shown, current_visit


def _players() -> QuerySet[Member]:
    """The bot also knows people who only watch, and the public has no business with them."""
    visit = current_visit()
    members = Member.filter(guild_id=visit.guild.id)
    return have_played(members) if visit.is_public else members


def _known_by_name() -> QuerySet[Member]:
    hidden = current_visit().hidden
    return _players().exclude(id__in=id_list(hidden)) if hidden else _players()


async def player_with(key: int) -> Member | None:
    """By the Discord account's id, which members' links have, or by the public's own number."""
    if key < 2**31 and (found := await _players().filter(id=key).first()):
        return found
    return await _known_by_name().filter(user_id=key).first() if key < 2**63 else None


async def players_called(typed: str, limit: int) -> list[Member]:
    """Names that begin with the text, and then those that merely contain it."""
    wanted = typed.casefold()
    members = _known_by_name().order_by("folded_name", "id").limit(limit)
    first = await members.filter(folded_name__startswith=wanted)
    rest = await members.filter(folded_name__contains=wanted).exclude(id__in=[m.id for m in first])
    return [each for each in (*first, *rest) if as_shown(each).name == each.name][:limit]
