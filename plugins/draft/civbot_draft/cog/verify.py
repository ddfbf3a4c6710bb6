"""`/draft verify`."""

from collections.abc import Iterable

from nextcord.ext.commands import Cog

from civbot import Text, Translator, Words, compose, joined
from civbot.discord import Embed, Interaction, Post, command, subcommand
from civbot_draft.queries import current_deal, may_redeal, verify
from civbot_game import (
    Game,
    Status,
    fingerprint,
    game_title,
    get_game,
    meant_game,
    nation,
    number_option,
)

_ = Translator(__name__)

METHOD = _(
    "Compare the seal with the one that was shown beforehand. Seats go in the order of "
    "SHA-256 of `seed:Discord id`, and unbanned nations in that of `seed:CIVILIZATION_KEY`."
)


class DraftCog(Cog):
    @command(_("draft"), _("The nation draft"))
    async def draft(self, interaction: Interaction) -> None: ...

    @subcommand(draft, _("verify"), _("Check that the seats and hands were drawn fairly"))
    async def check(self, interaction: Interaction, number: int = number_option()) -> None:
        statuses = Status.GATHERING, Status.ONGOING, Status.FINISHED
        await _account_for(interaction, await meant_game(interaction, number, *statuses))


async def show_seal(interaction: Interaction, game_id: int) -> None:
    await _account_for(interaction, await get_game(interaction.actor.guild_id, game_id))


async def _account_for(interaction: Interaction, game: Game) -> None:
    """Shows the seeds that have been used, and only the seal of one that is still to come."""
    if game.number is None:
        promise = _(
            "The order of seats and the hands will come from a secret seed, which is already "
            "fixed. Note its seal: after the start, `/draft verify` shows the seed, and that the "
            "seal is the same.\nSeal: `{seal}`",
            seal=fingerprint(game.seed),
        )
        await interaction.reply(Post(embed=Embed(game_title(game), promise)))
        return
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
    if (latest := await current_deal(game)) and await may_redeal(game, latest):
        seal = fingerprint(latest.next_seed)
        await interaction.reply(_("The seal of the seed for a redeal: `{seal}`", seal=seal))


def _proof(seed: str, matches: bool, by_position: Iterable[Words]) -> Text:
    return joined(
        "\n",
        [
            _("Seed: `{seed}`\nIts seal (SHA-256): `{seal}`", seed=seed, seal=fingerprint(seed)),
            *(compose("`{n:>2}` {row}", n=n, row=row) for n, row in enumerate(by_position, 1)),
            _("✅ This is what the game had.") if matches else _("❌ The game had something else."),
        ],
    )
