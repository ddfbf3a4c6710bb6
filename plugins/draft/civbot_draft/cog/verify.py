"""`/draft verify`."""

from collections.abc import Iterable

from civbot import Markup, Text, Translator, Words, collect, compose, joined
from civbot.discord import Embed, Interaction, Post
from civbot_draft import hookspecs
from civbot_draft.dealing import pick_seal
from civbot_draft.models import Deal, Kind, SecretPick
from civbot_draft.queries import may_redeal, secret_picks
from civbot_draft.verifying import Redealt, verify
from civbot_draft.wording import KIND_NAMES, nation_names
from civbot_game import Game, Status, fingerprint, game_title, get_game, nation, rows_of

_ = Translator(__name__)

METHOD = _(
    "Compare the seal with the one that was shown beforehand. Seats go in the order of "
    "SHA-256 of `seed:Discord id`, and unbanned nations in that of `seed:CIVILIZATION_KEY`."
)
SKIPPING = _(
    "A seat passes over the nations that it cannot play, and over any that a later seat could "
    "not do without."
)


async def show_seal(interaction: Interaction, game_id: int) -> None:
    await account_for(interaction, await get_game(interaction.actor.guild_id, game_id))


async def account_for(interaction: Interaction, game: Game) -> None:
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
    latest = found.deals[-1].deal if found.deals else None
    for each in found.deals:
        await interaction.reply(_hands(each, each.deal is not latest or _is_played(game, latest)))
    if latest and latest.kind is Kind.BLIND:
        picks = _sealed(game, latest) if latest.is_secret else _revealed(game, latest)
        await interaction.reply(Post(embed=Embed(KIND_NAMES[Kind.BLIND], await picks)))
    for embed in await collect(game.guild_id, hookspecs.seed_proof, game):
        await interaction.reply(Post(embed=embed))
    if latest and game.status is Status.ONGOING:
        seal = fingerprint(latest.next_seed)
        await interaction.reply(
            _("The seal of the seed for a redeal: `{seal}`", seal=seal)
            if await may_redeal(game, latest)
            else _("The seal of the seed for a new deal after a rehost: `{seal}`", seal=seal)
        )


def _is_played(game: Game, deal: Deal) -> bool:
    """Whether an all-random game's seats have the nations that they were dealt."""
    if deal.kind is not Kind.RANDOM:
        return True
    return all(seat.nation in (None, *deal.hand(seat)) for seat in game.seats)


def _hands(found: Redealt, is_played: bool) -> Post:
    deal = found.deal
    first = KIND_NAMES[deal.kind] if deal.kind is Kind.RANDOM else _("Hands")
    title = _("Redeal {n}", n=deal.round) if deal.round else first
    skipped = deal.skipped or [[]] * len(deal.hands)
    rows = (
        joined(
            " · ",
            [
                joined(", ", (nation(key).name for key in hand)),
                _("cannot play: {nations}", nations=nation_names(own)) if own else None,
            ],
        )
        for hand, own in zip(found.hands, skipped, strict=True)
    )
    notes = [
        SKIPPING if any(skipped) else None,
        _("Added: {nations}.", nations=joined(", ", sorted(found.added))) if found.added else None,
        _("Removed: {nations}.", nations=nation_names(found.removed)) if found.removed else None,
    ]
    proof = _proof(deal.seed, found.hands == deal.hands and is_played, rows)
    return Post(joined("\n", notes), Embed(title, proof))


async def _sealed(game: Game, deal: Deal) -> Text:
    picks = await secret_picks(game, deal)
    rows = (
        compose("`{seal}`", seal=pick_seal(pick.salt, pick.nation))
        if (pick := picks.get(seat.id))
        else _("no pick yet")
        for seat in game.seats
    )
    promise = _("Note the seals of the picks. After the reveal, they must be the same.")
    return joined("\n", [promise, *_numbered(rows)])


async def _revealed(game: Game, deal: Deal) -> Text:
    made = {p.position: p for p in await rows_of(game, SecretPick) if p.round == deal.round}
    picks = [made[seat.position] for seat in game.seats]
    matches = all(
        pick.nation in deal.hand(seat) and seat.nation in (None, pick.nation)
        for seat, pick in zip(game.seats, picks, strict=True)
    )
    method = _("Each seal is the SHA-256 of the text before its arrow.")
    return joined("\n", [method, *_numbered(map(_opened, picks)), _verdict(matches)])


def _opened(pick: SecretPick) -> Text:
    name = nation(pick.nation).name
    if not pick.salt:
        return _("{nation}: no pick in time, so the first that could be played", nation=name)
    # Both are the bot's own words, and escaping would spoil copying them.
    text, seal = Markup(f"{pick.salt}:{pick.nation}"), pick_seal(pick.salt, pick.nation)
    return compose("{nation}: `{text}` → `{seal}`", nation=name, text=text, seal=seal)


def _proof(seed: str, matches: bool, by_position: Iterable[Words]) -> Text:
    head = _("Seed: `{seed}`\nIts seal (SHA-256): `{seal}`", seed=seed, seal=fingerprint(seed))
    return joined("\n", [head, *_numbered(by_position), _verdict(matches)])


def _numbered(by_position: Iterable[Words]) -> list[Text]:
    return [compose("`{n:>2}` {row}", n=n, row=row) for n, row in enumerate(by_position, 1)]


def _verdict(matches: bool) -> Text:
    return _("✅ This is what the game had.") if matches else _("❌ The game had something else.")
