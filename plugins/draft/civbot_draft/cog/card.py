"""The draft's part of the card and of "My menu"."""

from dataclasses import replace
from itertools import batched
from math import ceil

from nextcord import ButtonStyle

from civbot import Actor, Text, Translator, Words, compose, hookimpl, joined
from civbot.discord import MAX_OPTIONS, Button, Menu, Option
from civbot_draft.cog.blind import blind_part, own_hand
from civbot_draft.models import Deal, Kind
from civbot_draft.queries import current_deal, may_redeal, planned_kind, redeal_votes, votes_needed
from civbot_draft.wording import KIND_HINTS, KIND_NAMES
from civbot_game import (
    CardPart,
    Game,
    Seat,
    Status,
    Step,
    lobby_version,
    nation,
    nation_emoji,
    nation_label,
    picks_version,
    runs_lobby,
)

_ = Translator(__name__)

# An emoji takes some forty characters of the card's six thousand.
MOST_EMBLEMS = 36
START_LABELS = {
    Kind.OPEN: _("Start with a nation draft"),
    Kind.BLIND: _("Start with a blind draft"),
    Kind.RANDOM: _("Start with random nations"),
}


@hookimpl(tryfirst=True)  # the hands stand above the menus of the plugins that the draft serves
async def game_card(game: Game) -> CardPart | None:
    if game.status is Status.GATHERING:
        kind = await planned_kind(game)
        start = _start_button(game, kind)
        return CardPart(_about(kind), buttons=[start], step=Step("draft", buttons=[start]))
    if game.status is not Status.ONGOING:
        return None
    deal = await current_deal(game)
    if deal is None:
        return None
    blind = await blind_part(game, deal)
    choosing = [] if deal.chosen else [seat for seat in game.seats if not seat.from_save]
    return replace(
        blind,
        lines=_about(deal.kind),
        under_name={seat.id: _hand(deal, seat) for seat in choosing},
        menus=_menus(game, deal) if deal.kind is Kind.OPEN else [],
        buttons=[*blind.buttons, *await _redeal_buttons(game, deal)],
        picks_nations=True,
    )


def _about(kind: Kind) -> list[Text]:
    line = compose("🎲 **{name}.** {hint}", name=KIND_NAMES[kind], hint=KIND_HINTS[kind])
    return [] if kind is Kind.OPEN else [line]


@hookimpl(tryfirst=True)
async def player_menu(game: Game, actor: Actor) -> CardPart | None:
    if game.status is Status.GATHERING:
        return CardPart(buttons=await _lobby_buttons(game, actor))
    seat, deal = game.seat_of(actor.member), await current_deal(game)
    if seat is None or deal is None or game.status is not Status.ONGOING:
        return None
    lines, menus = [_("Your hand: {nations}", nations=_hand(deal, seat))], []
    if deal.is_secret:
        receipt, menu = await own_hand(game, deal, seat)
        lines, menus = [*lines, *filter(None, [receipt])], [menu]
    elif not (deal.chosen and seat.nation):
        options = [_option(nation(key).name, key, seat) for key in deal.playable(seat)]
        menus = [Menu(_("Pick my nation"), f"draft:own:{game.id}", options)]
    return CardPart(
        lines=lines,
        menus=menus,
        buttons=await _redeal_buttons(game, deal),
        picks_nations=True,
    )


async def _lobby_buttons(game: Game, actor: Actor) -> list[Button]:
    buttons = [_start_button(game, await planned_kind(game))] if game.is_full else []
    buttons.append(Button(_("Is the draw fair?"), f"draft:seal:{game.id}"))
    if runs_lobby(game, actor):
        buttons.append(Button(_("Kind of draft"), f"draft:kinds:{game.id}"))
    if game.seat_of(actor.member):
        buttons.append(Button(_("My DLC"), "draft:dlc"))
    return buttons


def _start_button(game: Game, kind: Kind) -> Button:
    action = f"draft:start:{game.id}" + ("" if kind is Kind.OPEN else f":0:{kind}")
    return Button(START_LABELS[kind], action, ButtonStyle.primary, seen=lobby_version(game))


async def _redeal_buttons(game: Game, deal: Deal) -> list[Button]:
    if not await may_redeal(game, deal):
        return []
    votes, needed = await redeal_votes(game, deal), votes_needed(game)
    label = _("Redeal ({votes}/{needed})", votes=votes, needed=needed)
    return [Button(label, f"draft:redeal:{game.id}:{deal.round}")]


def _hand(deal: Deal, seat: Seat) -> Text:
    roomy = sum(map(len, deal.hands)) <= MOST_EMBLEMS
    return joined(" · ", (nation_label(k) if roomy else nation(k).name for k in deal.hand(seat)))


def _option(label: Words, key: str, seat: Seat) -> Option:
    return Option(label, key, emoji=nation_emoji(key), chosen=key == seat.picked)


def _menus(game: Game, deal: Deal) -> list[Menu]:
    """One menu, or several of equal size that never split a hand."""
    count = ceil(len(game.seats) / (MAX_OPTIONS // len(deal.hands[0])))
    menus, seen = [], picks_version(game)
    for index, seats in enumerate(batched(game.seats, ceil(len(game.seats) / count), strict=False)):
        options = [
            _option(
                compose("{who} - {what}", who=game.name_of(seat.player), what=nation(key).name),
                key,
                seat,
            )
            for seat in seats
            for key in deal.hand(seat)
        ]
        span = f"({seats[0].position}–{seats[-1].position})" if count > 1 else None
        title = joined(" ", [_("Choose who plays which nation"), span])
        action = f"draft:pick:{game.id}:{index}:{deal.round}"
        menus.append(Menu(title, action, options, 0, len(options), seen))
    return menus
