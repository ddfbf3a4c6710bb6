"""Which stored saves name a member, whether or not anybody matched them to it."""

from collections import Counter, defaultdict
from typing import NamedTuple

from tortoise.expressions import Subquery

from civbot import Member
from civbot_game import Occupant
from civbot_saves.models import AttachedSave, SavePlayer, Upload
from civbot_saves.nicknames import ALIKE, is_default, likeness
from civbot_saves.queries import known_steam_ids


class Appearance(NamedTuple):
    """A person in a save. Plain values, since a league has tens of thousands."""

    id: int
    game_id: int
    seat_id: int | None
    nickname: str
    steam_id: str | None

    @property
    def mark(self) -> str | None:
        """What follows a person from save to save. The game's own "Player 1" does not."""
        return self.steam_id or (None if is_default(self.nickname) else self.nickname or None)


async def _everyone(guild_id: int) -> list[Appearance]:
    rows = SavePlayer.filter(save_file__guild_id=guild_id).order_by("id")
    columns = ("id", "save_file__game_id", "seat_id", "nickname", "steam_id")
    return [Appearance(*row) for row in await rows.values_list(*columns)]


async def appearances_of(member: Member) -> list[Appearance]:
    return await _own(member, await _everyone(member.guild_id))


async def _own(member: Member, everyone: list[Appearance]) -> list[Appearance]:
    """A confirmed Steam account decides, or else the usual match, so that a wrong one does not."""
    holders = await _sole_holders(member.guild_id)
    matched: dict[str | None, Counter[int]] = defaultdict(Counter)
    for person in everyone:
        if person.seat_id in holders:
            matched[person.mark][holders[person.seat_id]] += 1
    for member_id, steam_id in (await known_steam_ids(member.guild_id)).items():
        matched[steam_id] = Counter([member_id])
    marks = {mark for mark, seen in matched.items() if seen[member.id] == max(seen.values())}
    seats = {seat_id for seat_id, member_id in holders.items() if member_id == member.id}
    return [p for p in everyone if (mark in marks if (mark := p.mark) else p.seat_id in seats)]


async def _sole_holders(guild_id: int) -> dict[int, int]:
    """A member's id by seat id. In a seat that changed hands, the save may have either player."""
    saved = Subquery(AttachedSave.filter(guild_id=guild_id).values("game_id"))
    stays = Occupant.filter(seat__game_id__in=saved)
    found = await stays.order_by().values_list("seat_id", "member_id")
    sharing = Counter(seat_id for seat_id, _member_id in found)
    return {seat_id: member_id for seat_id, member_id in found if sharing[seat_id] == 1}


async def _strangers_called(
    guild_id: int, everyone: list[Appearance], names: set[str]
) -> list[Appearance]:
    """Names are not unique, so one counts only for people not matched to another member."""
    links = await known_steam_ids(guild_id)
    claimed = {person.steam_id for person in everyone if person.seat_id} | {*links.values()}
    return [
        person
        for person in everyone
        if not person.seat_id
        and not (person.steam_id and person.steam_id in claimed)
        and any(likeness(person.nickname, name) >= ALIKE for name in names if name)
    ]


async def games_with_saves_naming(member: Member, name: str) -> set[int]:
    """Any save of a game that they sat in counts, since its log may have a player who left."""
    sat = await Occupant.filter(member_id=member.id).values_list("seat__game_id")
    sent = await Upload.filter(member_id=member.id).values_list("game_id")
    games = {key for (key,) in (*sat, *sent)}
    everyone = await _everyone(member.guild_id)
    own = await _own(member, everyone)
    alike = await _strangers_called(
        member.guild_id, everyone, {name, *(each.nickname for each in own)}
    )
    games |= {person.game_id for person in (*own, *alike)}
    stored = await AttachedSave.filter(guild_id=member.guild_id).values_list("game_id", "digest")
    files = {digest for game_id, digest in stored if game_id in games}
    return games | {game_id for game_id, digest in stored if digest in files}
