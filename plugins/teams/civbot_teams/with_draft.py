"""Sides that were drawn by lot, in `/draft verify`."""

from civbot import Translator, hookimpl, joined
from civbot.discord import Embed
from civbot_game import Game, Mode, journal_of
from civbot_teams.forming import dealt
from civbot_teams.wording import TITLE, formed_text

_ = Translator(__name__)


@hookimpl
async def seed_proof(game: Game) -> Embed | None:
    entries = await journal_of(game, "sides_formed") if game.mode is Mode.TEAMS else []
    if not (entries and any(drawn := entries[0].details["drawn"])):
        return None
    sides = entries[0].details["sides"]
    chosen = [None if by_lot else side for side, by_lot in zip(sides, drawn, strict=True)]
    lines = [
        _("In the order of the seats, whoever had no side joined the first of the smallest."),
        formed_text(entries[0]),
        _("✅ This is what the game had.")
        if dealt(chosen, max(sides)) == sides
        else _("❌ The game had something else."),
    ]
    return Embed(TITLE, joined("\n", lines))
