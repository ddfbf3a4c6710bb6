"""Which member each name in a file means."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from civbot import (
    Member,
    Refusal,
    Translator,
    add_anonymous,
    add_placeholders,
    is_anonymous_label,
    remember_member,
    remove_unused,
)
from civbot_game import Occupant, games_of, named_in_corrections, played_by
from civbot_results.cells import folded
from civbot_results.models import Alias
from civbot_results.problems import Problems
from civbot_results.records import History, Person

_ = Translator(__name__)


@dataclass(frozen=True)
class Newcomer:
    """Someone whom the guild does not know yet."""

    name: str
    user_id: int | None
    namesake: str = ""

    @property
    def is_anonymous(self) -> bool:
        return self.user_id is None and is_anonymous_label(self.name)


type Identity = int | Newcomer  # a member's id, or who to add


@dataclass(frozen=True)
class People:
    who: list[Identity]  # for each of the file's people
    links: dict[int, Identity]  # placeholders' ids, with who the file says that they are

    @property
    def accounts(self) -> dict[int, int]:
        """The links to those who are members already."""
        return {old: new for old, new in self.links.items() if isinstance(new, int)}


async def identify(guild_id: int, history: History) -> People:
    """For each of the file's people: by Discord id, then an earlier import, then the name."""
    members = await Member.filter(guild_id=guild_id)
    accounts: dict[int | None, Identity] = {member.user_id: member.id for member in members}
    aliases = {
        (each.folded_name, each.namesake): each.member_id
        for each in await Alias.filter(guild_id=guild_id)
    }
    by_id = {member.id: member for member in members}
    forgotten = {member.id for member in members if member.forgotten}
    by_name: dict[str, list[int]] = defaultdict(list)
    for member in members:
        by_name[folded(member.name)].append(member.id)
    unused = await _anonymous_without_games(guild_id)
    in_file: dict[str, set[Identity]] = defaultdict(set)
    for person, (name, _where) in zip(history.people, history.mentions, strict=True):
        if person.user_id:
            found = accounts.setdefault(person.user_id, Newcomer(name, person.user_id))
            in_file[person.folded_name].add(found)

    def meant(person: Person, name: str) -> Identity:
        if person.user_id:
            return accounts[person.user_id]
        alias = aliases.get((person.folded_name, person.namesake))
        if alias and alias not in forgotten:
            return alias
        known = by_name[person.folded_name]
        newcomer = Newcomer(name, None, person.namesake)
        if history.is_export and newcomer.is_anonymous:
            # Every server has an "Anonymous 1". Only their games show whether this is ours.
            return next((key for key in known if key in unused), newcomer)
        if person.namesake:  # an export writes the member's id here
            own = (key for key in known if str(key) == person.namesake)
            return next(own, newcomer)
        candidates = list(in_file[person.folded_name] or known)
        if len(candidates) > 1:
            raise Refusal(_("Several players are called {name}. Add a Discord id.", name=name))
        return candidates[0] if candidates else newcomer

    identities, problems = [], Problems()
    for person, (name, where) in zip(history.people, history.mentions, strict=True):
        with problems.at(where):
            identities.append(meant(person, name))
    problems.refuse_if_any()
    links: dict[int, Identity] = {}
    for person in history.people:
        old = by_id.get(aliases.get((person.folded_name, person.namesake), 0))
        if person.user_id and len(in_file[person.folded_name]) == 1 and old and not old.user_id:
            new = accounts[person.user_id]
            if not old.forgotten and not (
                isinstance(new, int) and await _have_met(old, by_id[new])
            ):
                links.setdefault(old.id, new)
    # Until it is linked, a placeholder stands for an account that the bot has never seen.
    instead: dict[Identity, Identity] = {}
    for key, new in links.items():
        instead |= {key: new} if isinstance(new, int) else {new: key}
    return People([instead.get(each, each) for each in identities], links)


async def _have_met(one: Member, other: Member) -> bool:
    return await played_by(played_by(games_of(one.guild_id), one), other).exists()


async def _anonymous_without_games(guild_id: int) -> set[int]:
    """Only an opening rating knows them, so no game can show whether they are a file's."""
    stays = Occupant.filter(member__forgotten=True, seat__game__guild_id=guild_id).order_by()
    played = {key for (key,) in await stays.values_list("member_id")}
    return await _forgotten_ids(guild_id) - played


async def _forgotten_ids(guild_id: int) -> set[int]:
    members = Member.filter(guild_id=guild_id, forgotten=True)
    return {key for (key,) in await members.values_list("id")}


async def add_newcomers(guild_id: int, newcomers: list[Newcomer]) -> dict[Identity, int]:
    added: dict[Identity, int] = {}
    for each in newcomers:
        if each.user_id:
            added[each] = (await remember_member(guild_id, each.user_id, each.name)).id
        elif each.is_anonymous:
            added[each] = (await add_anonymous(guild_id, each.name)).id
        else:
            [member] = await add_placeholders(guild_id, [each.name])
            added[each] = member.id
    return added


async def remember_names(
    guild_id: int, history: History, member_ids: list[int], import_id: int | None = None
) -> None:
    forgotten = await _forgotten_ids(guild_id)
    aliases = [
        Alias(
            guild_id=guild_id,
            folded_name=who.folded_name,
            namesake=who.namesake,
            member_id=key,
            import_id=import_id,
        )
        for who, key in zip(history.people, member_ids, strict=True)
        if key and not who.user_id and key not in forgotten
    ]
    await Alias.bulk_create(aliases, ignore_conflicts=True, batch_size=1000)


async def remove_idle(guild_id: int, member_ids: Iterable[int]) -> None:
    """Deletes those of the members who have nothing but their names in files."""
    idle = set(member_ids) - await named_in_corrections(guild_id)
    await remove_unused(guild_id, idle, despite=[Alias])
