"""A server's edits to its lists of nations, for a mod's new version."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime

from civbot import Actor, Refusal, Role, Translator, atomic, lock_guild, record_change
from civbot_draft.queries import server_nations
from civbot_game import (
    NATIONS,
    RULES_NAMES,
    NationEdits,
    Rules,
    find_nation,
    nation,
    nation_edits,
    search_nations,
    set_nation_edits,
)

_ = Translator(__name__)

PREFIX = "CIVILIZATION_"
# A key has to fit into a menu's id, and a list into the five menus of one message.
KEY = re.compile(r"[A-Z0-9_]{1,24}")
MOST_NATIONS = 125
LEAST_NATIONS = 12  # one for each seat of the largest game
LONGEST_NAME = 32
MOST_NAMES = 300


@atomic
async def add_nation(actor: Actor, rules: Rules, name: str, key: str = "") -> str:
    """Adds a nation, brings a removed one back, or renames one of the server's. Returns its key."""
    edits = await _edits(actor)
    name, listed = " ".join(name.split()), await server_nations(actor.guild_id, rules)
    if not (name.isprintable() and 0 < len(name) <= LONGEST_NAME) and name not in _known(edits):
        raise Refusal(_("A nation's name has from 1 to {limit} characters.", limit=LONGEST_NAME))
    # Venice has two keys, so one that this list has or had comes first.
    familiar = _called(name, listed.union(edits.removed_at.get(rules, ())))
    key = _key(key) if key.strip() else familiar or _called(name, _known(edits)) or _key(name)
    is_renamed = key not in NATIONS and name != key and edits.names.get(key) != name
    twin = _called(name if is_renamed else str(nation(key).name), listed - {key})
    if twin or (key in listed and not is_renamed):
        there = nation(twin or key).name
        raise Refusal(_("{type} already has: {nation}.", type=RULES_NAMES[rules], nation=there))
    if is_renamed:
        edits.names[key] = name
    if len(listed | {key}) > MOST_NATIONS or len(edits.names) > MOST_NAMES:
        raise Refusal(
            _("The list is full: Discord's menus hold {n} nations. Remove one.", n=MOST_NATIONS)
            if len(edits.names) <= MOST_NAMES
            else _("This server has named too many nations of its own.")
        )
    edits.removed_at.setdefault(rules, {})[key] = None
    await set_nation_edits(actor.guild_id, edits)
    await record_change(actor, "draft.nation_added", rules=rules, key=key)
    return key


@atomic
async def remove_nation(actor: Actor, rules: Rules, typed: str) -> str:
    """Takes a nation out of the games that start from now on. Returns its key."""
    edits, listed = await _edits(actor), await server_nations(actor.guild_id, rules)
    if not (found := typed.strip() and find_nation(typed, listed)):
        raise Refusal(
            _("I cannot tell which nation “{typed}” is. Pick one from the list.", typed=typed)
        )
    if len(listed) <= LEAST_NATIONS:
        raise Refusal(_("A list needs at least {n} nations.", n=LEAST_NATIONS))
    edits.removed_at.setdefault(rules, {})[found.key] = datetime.now(UTC)
    await set_nation_edits(actor.guild_id, edits)
    await record_change(actor, "draft.nation_removed", rules=rules, key=found.key)
    return found.key


async def _edits(actor: Actor) -> NationEdits:
    actor.require(Role.MODERATOR)
    await lock_guild(actor.guild_id)
    return await nation_edits(actor.guild_id)


def _known(edits: NationEdits) -> set[str]:
    return {*NATIONS, *edits.names}


def _called(name: str, among: Iterable[str]) -> str | None:
    """Only a whole name counts: a new nation's may be a part of another's."""
    keys = set(among)
    if name in keys:
        return name
    found = search_nations(name, keys, whole=True)
    return min((each.key for each in found), key=len, default=None)


def _key(typed: str) -> str:
    short = re.sub(r"[ -]", "_", typed.strip().upper()).removeprefix(PREFIX)
    if not KEY.fullmatch(short):
        raise Refusal(
            _(
                "Give the nation's key from the mod, such as CIVILIZATION_ATLANTIS: after "
                "CIVILIZATION_ it has up to 24 Latin letters, digits and underscores."
            )
        )
    return PREFIX + short
