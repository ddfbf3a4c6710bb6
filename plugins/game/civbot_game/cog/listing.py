"""`/game list`."""

from civbot import Text, Translator, compose, joined
from civbot.discord import Embed, Field, Post, channel_mention
from civbot_game.cog.layout import fields_of
from civbot_game.labels import STATUS_NAMES, game_title
from civbot_game.models import Game
from civbot_game.queries import OPEN, games_of

_ = Translator(__name__)

SHOWN_PER_STATUS = 8


async def open_games(guild_id: int) -> Post:
    fields: list[Field] = []
    for status in OPEN:
        games = games_of(guild_id).filter(status=status)
        lines = [_line(game) for game in await games.order_by("-id").limit(SHOWN_PER_STATUS)]
        if (more := await games.count() - len(lines)) > 0:
            lines.append(_.ngettext("and {n} more game", "and {n} more games", more))
        fields += fields_of(STATUS_NAMES[status], lines)
    if not fields:
        return Post(_("No game is open. Start one with `/game create`."))
    return Post(embed=Embed(_("Open games"), fields=fields))


def _line(game: Game) -> Text:
    place = game.thread_id or game.channel_id
    return joined(
        " · ",
        [
            compose("**{title}**", title=game_title(game)),
            f"{len(game.seats)}/{game.size}",
            channel_mention(place) if place else None,
        ],
    )
