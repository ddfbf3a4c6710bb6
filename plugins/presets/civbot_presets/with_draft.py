"""A tied vote in `/draft verify`."""

from civbot import Translator, compose, hookimpl, joined
from civbot.discord import Embed
from civbot_game import Game, fingerprint
from civbot_presets.queries import agreement_of, tied_in
from civbot_presets.wording import TITLE

_ = Translator(__name__)


@hookimpl
async def seed_proof(game: Game) -> Embed | None:
    agreement = await agreement_of(game)
    if not (agreement and (tied := tied_in(game, agreement))):
        return None
    lines = [
        _("The vote was tied. Of these presets, the lowest SHA-256 of `seed:name` wins."),
        *(
            compose("`{hash}` {name}", hash=fingerprint(f"{game.seed}:{t.name}"), name=t.name)
            for t in tied
        ),
        _("✅ This is what the game had.")
        if tied[0] == agreement.terms
        else _("❌ The game had something else."),
    ]
    return Embed(TITLE, joined("\n", lines))
