"""What an admin does to ladders: adds, renames and removes them, and changes their settings."""

from datetime import UTC, datetime
from itertools import product

from civbot import Actor, Effect, Refusal, Text, Translator, atomic, record_change, require_agreed
from civbot_game import Mode, Rules
from civbot_ratings.actions import follow_settings, lock_for_admin
from civbot_ratings.division import MAIN, ladder_for
from civbot_ratings.effects import effects_between
from civbot_ratings.grace import pin_latecomers
from civbot_ratings.ladders import claims_of, find_ladder, ladders_of
from civbot_ratings.models import Ladder, Rank, Season
from civbot_ratings.replay import mark_stale
from civbot_ratings.seasons import every_season, of_ladder, season_at, seasons_in_use, seasons_of
from civbot_ratings.settings import RULE_NAMES, read_rules

_ = Translator(__name__)

MAX_NAME = 30
MOST_LADDERS = 10


@atomic
async def add_ladder(
    actor: Actor,
    name: str,
    mode: Mode | None = None,
    rules: Rules | None = None,
    since: datetime | None = None,
    *,
    agreed: str | None = None,
) -> Ladder:
    """Unless told, it takes games from the start of the season that they are in now.

    Here and below, `agreed` is as for `require_agreed`.
    """
    await lock_for_admin(actor)
    guild_id = actor.guild_id
    before, others = await seasons_in_use(guild_id), await ladders_of(guild_id)
    ladder = Ladder(guild_id=guild_id, name=name, mode=mode, rules=rules)
    check_new(ladder, others)
    ladder.since = since or _usual_start(ladder, others, before)
    await ladder.save()
    await divide(guild_id)
    await seasons_of(guild_id, ladder.name)
    effects = await effects_between(before, await every_season(guild_id))
    require_agreed(agreed, [ladder.name, mode, rules, since], effects)
    await record_change(actor, "ratings.ladder_added", name=ladder.name)
    return ladder


def _usual_start(ladder: Ladder, others: list[Ladder], seasons: list[Season]) -> datetime | None:
    """Late enough to leave the ended seasons alone, on each ladder whose games it takes."""
    now, old, new = datetime.now(UTC), claims_of(others), claims_of([*others, ladder])
    givers = {
        ladder_for(old, *kind, now)
        for kind in product(Mode, Rules)
        if ladder_for(new, *kind, now) == ladder.name
    }
    running = (season_at(own, now) for name in givers if (own := of_ladder(seasons, name)))
    starts = (season.starts_at if season else now for season in running)
    return max(filter(None, starts), default=None)


def check_new(ladder: Ladder, others: list[Ladder]) -> None:
    ladder.name = _checked_name(ladder.name, others)
    if not (ladder.mode or ladder.rules):
        raise Refusal(_("Give the ladder a mode, a type, or both."))
    if ladder.mode == Mode.TEAMS and not ladder.rules:
        raise Refusal(_("Team games already have a ladder. Give this one a type as well."))
    for other in others:
        if (other.mode, other.rules) == (ladder.mode, ladder.rules):
            raise Refusal(_("These games already have a ladder: {ladder}.", ladder=other.title))
    if len(others) >= MOST_LADDERS:
        raise Refusal(_("A server has at most {limit} ladders.", limit=MOST_LADDERS))


@atomic
async def remove_ladder(actor: Actor, name: str, *, agreed: str | None = None) -> None:
    """Its games go back to the other ladders. Its seasons and ranks go, so it always asks."""
    ladder = await _locked_added(actor, name)
    before = await every_season(actor.guild_id)
    after = await drop(ladder)
    pins = await pin_latecomers(actor.guild_id)
    effects = await effects_between(before, after, removed=ladder, pins=pins)

    async def loss() -> Text:
        return _("The seasons and ranks of “{ladder}” are deleted.", ladder=ladder.title)

    require_agreed(agreed, [ladder.name], [Effect(None, loss), *effects])
    await record_change(actor, "ratings.ladder_removed", name=ladder.name)


async def drop(ladder: Ladder) -> list[Season]:
    """Returns the guild's seasons, with the ladder's own as they would be without any game."""
    await ladder.delete()
    await divide(ladder.guild_id)
    seasons = await seasons_in_use(ladder.guild_id)
    for model in (Season, Rank):
        await model.filter(guild_id=ladder.guild_id, ladder=ladder.name).delete()
    return seasons


@atomic
async def rename_ladder(actor: Actor, name: str, new_name: str) -> None:
    ladder = await _locked_added(actor, name)
    others = [each for each in await ladders_of(actor.guild_id) if each.name != ladder.name]
    old, ladder.name = ladder.name, _checked_name(new_name, others)
    await ladder.save()
    for model in (Season, Rank):
        await model.filter(guild_id=actor.guild_id, ladder=old).update(ladder=ladder.name)
    await divide(actor.guild_id)
    await record_change(actor, "ratings.ladder_renamed", name=ladder.name, old=old)


@atomic
async def set_ladder_rule(
    actor: Actor, name: str, rule: str, typed: str | None, *, agreed: str | None = None
) -> None:
    """Gives a ladder its own value of a rating setting. None goes back to the guild's."""
    await lock_for_admin(actor)
    ladder = await find_ladder(actor.guild_id, name)
    if ladder.name == MAIN:
        raise Refusal(_("The main ladder follows the server's settings. Use `/settings`."))
    if rule not in RULE_NAMES:
        raise Refusal(_("“{typed}” is not a season's rule, such as start=1000.", typed=rule[:40]))
    own = {key: value for key, value in ladder.own.items() if key != rule}
    ladder.own = own | (read_rules(f"{rule}={''.join(typed.split())}") if typed else {})
    await ladder.save()
    require_agreed(agreed, [ladder.name, ladder.own], await follow_settings(actor.guild_id))
    await record_change(
        actor, "ratings.ladder_set", name=ladder.name, rule=rule, value=ladder.own.get(rule)
    )


async def divide(guild_id: int) -> None:
    """Tells every season which games each ladder now takes, and has it replayed."""
    division = [list(claim) for claim in claims_of(await ladders_of(guild_id))]
    await Season.filter(guild_id=guild_id).update(division=division)
    await mark_stale(guild_id, await Season.filter(guild_id=guild_id))


async def _locked_added(actor: Actor, name: str) -> Ladder:
    await lock_for_admin(actor)
    ladder = await find_ladder(actor.guild_id, name)
    if not ladder.is_added:
        raise Refusal(_("Every server has the ladder “{name}”, so it stays.", name=ladder.title))
    return ladder


def _checked_name(typed: str, others: list[Ladder]) -> str:
    name = " ".join(typed.split())
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal(_("A ladder's name has 1 to {limit} characters.", limit=MAX_NAME))
    if any(other.is_called(name) for other in others):
        raise Refusal(_("There is already a ladder “{name}”.", name=name))
    return name
