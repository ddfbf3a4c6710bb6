from collections.abc import Callable

from tortoise import Model

from civbot import Member, Refusal, ServerEntry, Text, Translator, Words, compose, hookimpl, joined
from civbot_draft.actions.blind import REVEALED, watch_picks
from civbot_draft.actions.deals import deal_again
from civbot_draft.models import Deal, Kind, Lack, Plan, RedealVote, SecretPick
from civbot_draft.queries import current_deal, lacked_nations, pickable
from civbot_draft.wording import KIND_NAMES, nation_names
from civbot_game import RULES_NAMES, Game, Happening, Rules, Seat, load_game, nation

_ = Translator(__name__)


@hookimpl
def game_tables() -> list[type[Model]]:
    return [Deal, Plan, SecretPick]


@hookimpl
async def allowed_nations(game: Game) -> dict[int, set[str]]:
    return await pickable(game)


@hookimpl
async def pick_refusing(game: Game) -> None:
    """The reason never depends on a secret pick."""
    deal = await current_deal(game)
    if deal and deal.is_secret:
        raise Refusal(
            _("This draft is blind: each player picks their own nation with “Pick in secret”.")
        )
    if deal and deal.kind is Kind.BLIND:
        raise Refusal(REVEALED)
    if deal and deal.kind is Kind.RANDOM:
        raise Refusal(
            _("This game is all random, so each seat plays the nation that it was dealt.")
        )


@hookimpl
async def seat_taking(game: Game, seat: Seat, member: Member) -> None:
    [lacked] = await lacked_nations([member])
    deal = await current_deal(game) if lacked and not seat.nation else None
    keys = [seat.nation] if seat.nation else deal.playable(seat) if deal else []
    if keys and lacked.issuperset(keys):
        raise Refusal(
            _(
                "You lack the DLC for this seat: {nations}. If you have it now, say so with "
                "`/draft dlc`.",
                nations=nation_names(keys),
            )
        )


@hookimpl(trylast=True)  # after a save has taken its nations away
async def game_rewound(game: Game, new_deal: bool) -> None:
    if new_deal and (deal := await current_deal(game)):
        await deal_again(game, deal)


@hookimpl
async def on_picks_due(game_id: int) -> None:
    await watch_picks(await load_game(game_id, seats=False))


@hookimpl
def journal_texts() -> dict[str, Callable[[Happening], Text]]:
    return {
        "redealt": _redealt,
        "draft_chosen": lambda entry: _(
            "Kind of draft: {kind}", kind=KIND_NAMES[Kind(entry.details["draft"])]
        ),
        "drawn": lambda entry: _("🎲 Random nations: {picks}", picks=_picks(entry)),
        "revealed": lambda entry: _("👁️ The picks are revealed: {picks}", picks=_picks(entry)),
    }


def _redealt(entry: Happening) -> Text:
    text = _("🎲 The players voted for a redeal")
    return joined(": ", [text, entry.names if entry.players else None])


def _picks(entry: Happening) -> Text:
    silent = entry.details.get("silent") or [False] * len(entry.players)
    picks = (
        _("{who} — {what} (no pick in time)", who=name, what=nation(key).name)
        if was_silent
        else compose("{who} — {what}", who=name, what=nation(key).name)
        for name, key, was_silent in zip(
            entry.player_names, entry.details["nations"], silent, strict=True
        )
    )
    return joined(", ", picks)


@hookimpl
def server_journal_texts() -> dict[str, Callable[[ServerEntry], Text]]:
    def facts(entry: ServerEntry) -> dict[str, Words]:
        details = entry.details
        return {"type": RULES_NAMES[Rules(details["rules"])], "nation": nation(details["key"]).name}

    return {
        "draft.nation_added": lambda entry: _("Added to {type}: {nation}", **facts(entry)),
        "draft.nation_removed": lambda entry: _("Removed from {type}: {nation}", **facts(entry)),
    }


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    await RedealVote.filter(member_id=old.id).update(member_id=new.id)
    if not await Lack.exists(member_id=new.id):
        await Lack.filter(member_id=old.id).update(member_id=new.id)
    await Lack.filter(member_id=old.id).delete()
