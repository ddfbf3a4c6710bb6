"""No name or hash of a forgotten player is kept: `forgotten.py` knows their games without."""

from typing import Any

from tortoise.expressions import Subquery
from tortoise.queryset import QuerySet

from civbot import Member, hookimpl, without_names
from civbot_game import Occupant
from civbot_results.cells import folded
from civbot_results.forgotten import GAP
from civbot_results.models import Alias, Import, Link, Origin
from civbot_results.running import FORGETTING, stop_import


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    aliases = Alias.filter(member_id=member.id).order_by("id")
    return {
        "names_in_files": await aliases.values("namesake", name="folded_name"),
        "linked_names": [link.name for link in await Link.filter(member_id=member.id)],
        "imported_games": await _origins(member).values("game_id", "label"),
    }


@hookimpl
async def aliases_of(member: Member) -> list[str]:
    names = [alias.folded_name for alias in await Alias.filter(member_id=member.id)]
    return [*names, *(link.name for link in await Link.filter(member_id=member.id))]


@hookimpl
async def forget_user(member: Member, user_id: int | None, name: str, aliases: list[str]) -> None:
    names = [user_id, folded(name), *aliases]
    renamed = []
    for origin in await _origins(member):
        if (label := without_names(origin.label, names, GAP)) != origin.label:
            origin.label = label
            renamed.append(origin)
    if renamed:
        await Origin.bulk_update(renamed, ["label"], batch_size=200)
    await Alias.filter(member_id=member.id).delete()
    await Link.filter(member_id=member.id).delete()
    for source in await Import.filter(guild_id=member.guild_id):
        if member.id in source.added:  # no undo may delete the mark that they were forgotten
            source.added.remove(member.id)
            await source.save()
    # An import that is under way would store the names again. This stops it.
    await stop_import(member.guild_id, FORGETTING)


def _origins(member: Member) -> QuerySet[Origin]:
    played = Occupant.filter(member_id=member.id).order_by().values("seat__game_id")
    return Origin.filter(game_id__in=Subquery(played)).order_by("game_id")
