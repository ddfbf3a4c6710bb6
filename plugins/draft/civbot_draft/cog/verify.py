"""`/draft verify`."""

from collections.abc import Iterable

from nextcord.ext.commands import Cog

from civbot import Text, Translator, Words, compose, joined
from civbot.discord import Embed, Interaction, Post, command, subcommand
from civbot_draft.queries import verify
from civbot_game import Status, fingerprint, game_title, meant_game, nation, number_option

_ = Translator(__name__)

METHOD = _(
    "Compare the hash with the one that the card showed beforehand. Seats go in the order of "
    "SHA-256 of `seed:Discord id`, and unbanned nations in that of `seed:CIVILIZATION_KEY`."
)


class DraftCog(Cog):
    @command(_("draft"), _("The nation draft"))
    async def draft(self, interaction: Interaction) -> None: ...

    @subcommand(draft, _("verify"), _("Work out the seat order and the hands again from the seed"))
    async def check(self, interaction: Interaction, number: int = number_option()) -> None:
        game = await meant_game(interaction, number, Status.ONGOING, Status.FINISHED)
        found = await verify(game)
        seats = _proof(game.seed, found.seats_match, found.seat_order)
        title = joined(" · ", [game_title(game), _("Seats at the start")])
        await interaction.reply(Post(METHOD, Embed(title, seats)))
        for deal, hands in found.hands:
            title = _("Redeal {n}", n=deal.round) if deal.round else _("Hands")
            names = (joined(", ", (nation(key).name for key in hand)) for hand in hands)
            await interaction.reply(
                Post(embed=Embed(title, _proof(deal.seed, hands == deal.hands, names)))
            )


def _proof(seed: str, matches: bool, by_position: Iterable[Words]) -> Text:
    return joined(
        "\n",
        [
            _("Seed: `{seed}`\nIts hash: `{hash}`", seed=seed, hash=fingerprint(seed)),
            *(compose("`{n:>2}` {row}", n=n, row=row) for n, row in enumerate(by_position, 1)),
            _("✅ This is what the game had.") if matches else _("❌ The game had something else."),
        ],
    )
