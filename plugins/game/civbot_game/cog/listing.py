"""`/game list`."""

from collections.abc import Iterable

from civbot import Text, Translator, Words, compose, id_list, joined
from civbot.discord import Embed, Field, Post, channel_mention
from civbot_game.actions.deadlines import blockers_of
from civbot_game.cog.layout import fields_of
from civbot_game.labels import STATUS_NAMES, game_title
from civbot_game.models import Game, Status
from civbot_game.queries import OPEN, games_of
from civbot_game.stuck import stuck_games

_ = Translator(__name__)

SHOWN_PER_SECTION = 8


async def open_games(guild_id: int) -> Post:
    stuck = await stuck_games(guild_id)
    lines = [_line(each.game, "⚠️", each.troubles.values()) for each in stuck[:SHOWN_PER_SECTION]]
    fields = _section(_("Stuck"), lines, len(stuck))
    for status in OPEN:
        games = games_of(guild_id).filter(status=status)
        games = games.exclude(id__in=id_list(each.game.id for each in stuck))
        shown = await games.order_by("-id").limit(SHOWN_PER_SECTION)
        lines = [_line(game, "⏳", await _waits(game)) for game in shown]
        fields += _section(STATUS_NAMES[status], lines, await games.count())
    if not fields:
        return Post(_("No game is open. Start one with `/game create`."))
    return Post(embed=Embed(_("Open games"), fields=fields))


def _section(name: Words, lines: list[Text], total: int) -> list[Field]:
    if (more := total - len(lines)) > 0:
        lines = [*lines, _.ngettext("and {n} more game", "and {n} more games", more)]
    return list(fields_of(name, lines))


async def _waits(game: Game) -> list[Text]:
    if game.status is Status.GATHERING and game.is_full:
        return [_("The lobby is full, and waits for the start.")]
    return [blocker.reason for blocker in await blockers_of(game)]


def _line(game: Game, mark: str, reasons: Iterable[Text]) -> Text:
    place = game.thread_id or game.channel_id
    facts: list[Words | None] = [
        compose("**{title}**", title=game_title(game)),
        f"{len(game.seats)}/{game.size}",
        channel_mention(place) if place else None,
    ]
    return joined("\n", [joined(" · ", facts), *(joined(" ", [mark, each]) for each in reasons)])
