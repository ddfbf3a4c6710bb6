"""A blind draft in Discord. A pick is shown only in private answers to its own side."""

from nextcord import ButtonStyle

from civbot import Refusal, Text, Translator, joined
from civbot.discord import Button, Interaction, Menu, Option, Post, timestamp
from civbot_draft.actions.blind import REVEALED, pick_in_secret
from civbot_draft.dealing import pick_seal
from civbot_draft.models import Deal, SecretPick
from civbot_draft.queries import picks_due, require_deal, secret_picks
from civbot_game import (
    CardPart,
    Game,
    Seat,
    Status,
    Step,
    get_game,
    nation,
    nation_emoji,
    nation_label,
    require_participant,
    require_seat,
    require_status,
)

_ = Translator(__name__)


async def blind_part(game: Game, deal: Deal) -> CardPart:
    """Who has picked, and the way to do so."""
    waiting = [seat for seat in game.seats if not seat.nation]
    if not (waiting and (due := await picks_due(game, deal))):
        return CardPart()
    picks = await secret_picks(game, deal)
    button = Button(_("Pick in secret"), f"draft:blind:{game.id}", ButtonStyle.primary)
    text = _(
        "🙈 **Pick your nation in secret.** The picks are revealed when all are in, or {when}. "
        "Whoever has not picked by then gets the first nation of their hand.",
        when=timestamp(due),
    )
    return CardPart(
        after_name={s.id: _("🔒 has picked") if s.id in picks else "⏳" for s in waiting},
        buttons=[button],
        step=Step(f"blind {deal.round}", text, [button], instead=True),
    )


async def own_hand(game: Game, deal: Deal, seat: Seat) -> tuple[Text | None, Menu]:
    picks = await secret_picks(game, deal)
    pick = picks.get(seat.id)
    options = [
        Option(nation(k).name, k, emoji=nation_emoji(k), chosen=bool(pick and pick.nation == k))
        for k in deal.hand(seat)
    ]
    menu = Menu(_("Pick in secret"), f"draft:secret:{game.id}:{deal.round}", options)
    mates = [
        _(
            "Your teammate {player} picks: {nation}",
            player=game.name_of(mate.player),
            nation=nation_label(picks[mate.id].nation),
        )
        for mate in game.side_of(seat)
        if mate.id != seat.id and mate.id in picks
    ]
    return joined("\n", [_receipt(pick) if pick else None, *mates]) if pick or mates else None, menu


def _receipt(pick: SecretPick) -> Text:
    return _(
        "Your secret pick: {nation}\nIts seal: `{seal}`",
        nation=nation_label(pick.nation),
        seal=pick_seal(pick.salt, pick.nation),
    )


async def offer_hand(interaction: Interaction, game_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, game_id, to_show=True)
    require_status(game, [Status.ONGOING])
    require_participant(game, interaction.actor)
    deal = await require_deal(game)
    if not deal.is_secret:
        raise Refusal(REVEALED)
    receipt, menu = await own_hand(game, deal, require_seat(game, interaction.actor.member))
    hint = (
        _("Only your side sees your pick. You can change it until the picks are revealed.")
        if game.sides
        else _("Only you see this. You can change your pick until the picks are revealed.")
    )
    await interaction.reply(Post(joined("\n", [hint, receipt]), rows=[menu]))


async def save_secret(interaction: Interaction, game_id: int, round: int) -> None:
    pick = await pick_in_secret(game_id, interaction.actor, round, interaction.values[0])
    await (interaction.update if interaction.is_private else interaction.reply)(_receipt(pick))
