"""The settings, or the vote on them, on the card and in "My menu"."""

from textwrap import shorten

from civbot import Actor, Text, Translator, compose, hookimpl, joined, version
from civbot.discord import Button, Field, Menu, Option
from civbot_game import CardPart, Game, Status, Step
from civbot_presets.actions.agreeing import may_choose
from civbot_presets.models import Agreement
from civbot_presets.queries import agreement_of, tally
from civbot_presets.terms import LABELS, Terms, facts, summary
from civbot_presets.wording import TITLE, save_warning, vote_note

_ = Translator(__name__)

EXCERPT = 150
VOTING = _("🗳️ **Vote for the settings.** The start ends the vote, and the seed settles a tie.")


@hookimpl
async def game_card(game: Game) -> CardPart | None:
    if not (agreement := await agreement_of(game)):
        return None
    if terms := agreement.terms:
        return _agreed(game, agreement, terms)
    if game.status is not Status.GATHERING:
        return None
    fields = [
        Field(joined(" · ", [each.name, _.ngettext("{n} vote", "{n} votes", n)]), brief(each))
        for each, n in zip(agreement.candidates, await tally(game, agreement), strict=True)
    ]
    step = Step("vote", _("The start ends the vote on the settings, so vote on the card first."))
    return CardPart([VOTING], fields=fields, menus=[ballot(game, agreement)], step=step)


@hookimpl
async def player_menu(game: Game, actor: Actor) -> CardPart | None:
    if game.status not in (Status.GATHERING, Status.ONGOING):
        return None
    agreement = await agreement_of(game)
    buttons = [Button(TITLE, f"presets:open:{game.id}")] * may_choose(game, actor, agreement)
    if agreement is None:
        return CardPart(buttons=buttons)
    if terms := agreement.terms:
        part = _agreed(game, agreement, terms)
        return CardPart(part.lines, fields=part.fields, buttons=buttons)
    # The host's menu has no row to spare, so theirs is behind the button.
    menus = [ballot(game, agreement)] if game.seat_of(actor.member) and not buttons else []
    return CardPart([VOTING], menus=menus, buttons=buttons)


def _agreed(game: Game, agreement: Agreement, terms: Terms) -> CardPart:
    name, warning = compose("🗺️ **{name}**", name=terms.name), save_warning(agreement)
    lines = [
        joined(" · ", [name, vote_note(game, agreement)]),
        summary(terms) if facts(terms) else None,
        compose("⚠️ {warning}", warning=warning) if warning else None,
    ]
    rules = [Field(LABELS["house_rules"], terms.house_rules)] if terms.house_rules else []
    return CardPart(list(filter(None, lines)), fields=rules)


def brief(terms: Terms) -> Text:
    rules = shorten(terms.house_rules, EXCERPT, placeholder="…")
    return joined("\n", [summary(terms) if facts(terms) else None, rules])


def preset_option(terms: Terms, value: int, chosen: bool = False) -> Option:
    values = [value for _label, value in facts(terms)]
    return Option(terms.name, str(value), joined(" · ", values) if values else None, chosen=chosen)


def ballot(game: Game, agreement: Agreement) -> Menu:
    options = [preset_option(each, index) for index, each in enumerate(agreement.candidates)]
    title, seen = _("Vote for the settings"), version(agreement.options)
    return Menu(title, f"presets:vote:{game.id}", options, seen=seen)
