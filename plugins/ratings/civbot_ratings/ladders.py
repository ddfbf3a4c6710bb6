"""Which ladders a guild has."""

from civbot import Refusal, Translator
from civbot_ratings.division import MAIN, TEAMS, Claim, narrowest_first
from civbot_ratings.models import Ladder

_ = Translator(__name__)


async def ladders_of(guild_id: int) -> list[Ladder]:
    """The guild's ladders: `main`, `teams`, and then the added ones, oldest first."""
    ladders = {name: Ladder(guild_id=guild_id, name=name) for name in (MAIN, TEAMS)}
    ladders |= {each.name: each for each in await Ladder.filter(guild_id=guild_id).order_by("id")}
    return list(ladders.values())


async def find_ladder(guild_id: int, typed: str | None) -> Ladder:
    """The ladder that someone means, in any case or language, or a `Refusal`. None means `main`."""
    for ladder in await ladders_of(guild_id):
        if ladder.is_called(typed or MAIN):
            return ladder
    raise Refusal(_("There is no ladder “{name}”.", name=typed))


def claims_of(ladders: list[Ladder]) -> list[Claim]:
    return narrowest_first(ladder.claim for ladder in ladders if ladder.is_added)
