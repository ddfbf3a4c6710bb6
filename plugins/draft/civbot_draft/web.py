"""The hands on a game's page."""

from markupsafe import Markup

from civbot import hookimpl
from civbot_draft.queries import current_deal
from civbot_game import Game
from civbot_webui import Block, render


@hookimpl
def page_blocks() -> list[Block]:
    return [Block("game.side", hands, order=60)]


async def hands(game: Game) -> Markup | None:
    deal = await current_deal(game)
    return render("draft/hands.html", game=game, deal=deal) if deal else None
