"""Tells a game's players what others did to it, so that nothing happens to them unseen."""

from collections.abc import Sequence
from dataclasses import replace

from civbot import (
    CoreSettings,
    Delivery,
    Member,
    Text,
    Translator,
    collect,
    compose,
    guild_settings,
    joined,
    select,
)
from civbot.discord import Post, announce, mention, mentions, role_mention, show, shown_keys
from civbot_game import hookspecs
from civbot_game.actions.change import move_step_down
from civbot_game.actions.corrections import is_decisive
from civbot_game.cog.card import closing_text, headline
from civbot_game.cog.controls import button, result_buttons, verdict_button
from civbot_game.cog.step import awaits_confirmation, step_post
from civbot_game.journal import Happening, journal_of
from civbot_game.models import Game
from civbot_game.parts import CardPart, Step
from civbot_game.shown import result_text

_ = Translator(__name__)


async def tell_thread(game: Game, entry: Happening) -> None:
    place = game.thread_id or game.channel_id  # a lobby has no thread
    assert place
    if entry.kind == "finished":
        parts = await collect(game.guild_id, hookspecs.game_card, game)
        post = await _result(game, entry, (await journal_of(game, "finished"))[-1], parts)
        await show(game.guild_id, f"game:{game.id}:result:{entry.id}", place, post)
    else:
        post = await _notice(game, entry.told_in(game))
        await announce(game.guild_id, f"game:{game.id}:entry:{entry.id}", place, post)
    if game.thread_id and not await _redraw_follows(game):
        await move_step_down(game)


async def _redraw_follows(game: Game) -> bool:
    """As it mostly does, since the same change made the entry. It moves the step down too.

    One that has failed before does not count, since it may never get that far.
    """
    redraws = """guild_id = $1 AND plugin = 'game' AND hook = 'on_game_changed'
        AND due_at IS NOT NULL AND error = ''"""
    waiting = await select(Delivery, redraws, game.guild_id)
    return any(each.arguments["game_id"] == game.id for each in waiting)


async def redraw_results(game: Game, parts: Sequence[CardPart]) -> None:
    """The message that asks for a confirmation follows the result. An edit pings nobody."""
    keys = await shown_keys(prefix := f"game:{game.id}:result:")
    reports = await journal_of(game, "finished") if keys else []
    for entry in reports:
        if (key := f"{prefix}{entry.id}") in keys and game.thread_id:
            post = await _result(game, entry, reports[-1], parts)
            await show(game.guild_id, key, game.thread_id, post, edit_only=True)


async def _result(
    game: Game, entry: Happening, latest: Happening, parts: Sequence[CardPart]
) -> Post:
    if entry.id != latest.id or not game.has_result:
        return Post(_("~~{result}~~ · withdrawn", result=entry.told_in(game).text))
    assert entry.actor
    is_agreed, is_changed = "agreed" in entry.details, await _is_changed(game, entry)
    others = [member for member in game.everyone if is_agreed or member.id != entry.actor.id]
    name = game.name_of(entry.actor)
    if is_agreed:
        source = _("Result, changed since the vote:") if is_changed else _("Result, by vote:")
    elif is_changed:
        source = _("Result, reported by **{name}** and changed since:", name=name)
    else:
        source = _("Result, reported by **{name}**:", name=name)
    lines: list[Text | None] = [mentions(others), source]
    if awaits_confirmation(game):
        text = joined("\n", [*lines, result_text(game), await closing_text(game)])
        own = Step("confirm", text, list(result_buttons(game)))
        # A plugin may stand in for the game's step, but not for the news of its result.
        adding = [part for part in parts if not (part.step and part.step.instead)]
        return replace(step_post(game, own, adding), pings=others)
    dispute = button(game, "dispute")
    if game.disputed:
        lines += [result_text(game), _("The result is disputed; a moderator will decide.")]
    elif game.confirmed:
        # Only what stays the same when a save adds places and closes the game, to save an edit.
        week = _("✅ Confirmed. A player can dispute it until a week after the game closes.")
        lines += [headline(game), week]
        dispute = replace(dispute, seen=None)
    else:
        lines += [result_text(game), await closing_text(game)]
    buttons = [dispute, button(game, "menu")] if game.is_disputable else []
    return Post(joined("\n", lines), rows=[buttons], pings=others)


async def _is_changed(game: Game, report: Happening) -> bool:
    """Nobody is to be shown as having reported what they did not."""
    corrections = await journal_of(game, "corrected")
    is_corrected = any(each.id > report.id and _is_decisive(each) for each in corrections)
    return is_corrected or report.players != [seat.player for seat in game.winners]


def _is_decisive(correction: Happening) -> bool:
    return is_decisive(correction.details["differences"])


async def _notice(game: Game, entry: Happening) -> Post:
    others = [each for each in entry.players if not entry.actor or each.id != entry.actor.id]
    match entry.kind:
        case "disputed":
            return await _call_moderators(game, entry)
        case "corrected" if _is_decisive(entry):
            return _calling(others, entry)
        case "unsubstituted" if game.has_result:
            return _calling(others, entry)
        case "substituted":
            leaving, joining = entry.players
            text = _(
                "🔁 {joining} takes over from {leaving}.",
                joining=mention(joining),
                leaving=mention(leaving),
            )
            return Post(_signed(text, entry), pings=entry.players)
        case "cancel_asked":
            agree = button(game, "cancel")
            return replace(_calling(others, entry), rows=[[agree]])
        case _ if entry.details.get("ping"):
            return _calling(others, entry)
    return Post(_signed(entry.text, entry))


def _calling(players: list[Member], entry: Happening) -> Post:
    text = joined("\n", [mentions(players), entry.text])
    return Post(_signed(text, entry), pings=players)


def _signed(text: Text, entry: Happening) -> Text:
    if entry.actor is None:
        return text
    by = _("Done by {name}", name=entry.name_of(entry.actor))
    return compose("{text}\n-# {by}", text=text, by=by)


async def _call_moderators(game: Game, dispute: Happening) -> Post:
    assert dispute.actor
    role = (await guild_settings(game.guild_id, CoreSettings)).moderator_role
    text = _(
        "⚠️ {moderators}, {player} disputes the result: {reason}\n"
        "A moderator can let it stand, or change it with `/game correct`.",
        moderators=role_mention(role) if role else _("Moderators"),
        player=dispute.name_of(dispute.actor),
        reason=dispute.details["reason"],
    )
    rows = [[verdict_button(game, dispute)]] if game.disputed else []
    return Post(text, rows=rows, role_pings=[role] if role else [])
