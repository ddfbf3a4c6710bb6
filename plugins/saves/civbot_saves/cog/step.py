"""What a game waits for because of a save, or for the lack of one."""

from nextcord import ButtonStyle

from civbot import Translator, compose, joined
from civbot.discord import Button, Embed
from civbot_game import Game, Status, Step, game_url, rows_of
from civbot_saves.cog.cards import players_button, result_button, vouching_buttons
from civbot_saves.cog.thread import invitation
from civbot_saves.models import AttachedSave, Upload
from civbot_saves.queries import OPEN
from civbot_saves.results import ending

_ = Translator(__name__)


async def waiting_upload(game: Game) -> Upload | None:
    """The latest save that no player has vouched for or disowned yet."""
    return next((each for each in reversed(await rows_of(game, Upload)) if each.waiting), None)


async def save_step(game: Game, attached: AttachedSave | None) -> Step | None:
    if game.status not in OPEN:
        return None
    is_running = game.status is Status.ONGOING
    if upload := await waiting_upload(game):
        text = _("💾 **Is the new save of this game?** Any player can answer.")
        return Step("vouch", text, vouching_buttons(game, upload.id))
    if attached is None:
        return None if is_running else await _reminder(game)
    if attached.unmatched:
        text = _("💾 **Who is who in the save?** Any player can match the rest.")
        button = players_button(game, ButtonStyle.primary)
        is_picking = not all(seat.nation for seat in game.seats)  # matching gives the nations
        return Step("match", text, [button], instead=is_picking)
    if not (buttons := result_button(game, attached)):
        return None
    if not is_running:  # the game's own step says that the save shows another result
        return Step("contradiction", buttons=buttons)
    result = joined(": ", [_("Result in the save"), ending(game, attached)])
    text = joined("\n", [result, _("Any player can confirm it, which finishes the game.")])
    return Step("result", compose("💾 {text}", text=text), buttons, instead=True)


async def _reminder(game: Game) -> Step:
    url = await game_url(game)
    too_large = _("If the file is too large for Discord, upload it on the site.") if url else None
    text = joined(" ", [invitation(bool(url)), too_large])
    embed = Embed(_("Keep this game's history"), text, colour=0x3498DB)
    return Step("save", buttons=[Button(_("On the site"), url=url)] if url else [], embed=embed)
