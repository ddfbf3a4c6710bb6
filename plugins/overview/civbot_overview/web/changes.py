"""The forms of a game's page."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from urllib.parse import urlencode

from quart import Blueprint, redirect, request
from quart.typing import ResponseReturnValue

from civbot import Actor, Refusal, Role, Stale, Text, Translator, atomic
from civbot_game import (
    Game,
    Result,
    Status,
    Victory,
    confirm,
    dispute,
    find_nation,
    finish,
    get_seat,
    nation_choices,
    pick_nations,
    require_participant,
    take_substitution,
)
from civbot_overview.web.game import Rejected, draw, find_game, may_dispute
from civbot_webui import current_actor, notify

_ = Translator(__name__)
routes = Blueprint("game_changes", __name__, url_prefix="/games/<int:number>")


@routes.post("/seats/<int:seat_id>/pick")
async def pick(number: int, seat_id: int) -> ResponseReturnValue:
    game, form = await find_game(number), await request.form
    key = form.get("nation") or None
    if "q" in form and "nation" not in form:
        typed = form["q"].strip()
        taken = game.taken_from(get_seat(game, seat_id))
        free = (await nation_choices(game)).get(seat_id, frozenset()) - taken
        if not (meant := typed and find_nation(typed, free)):
            return redirect(f"/games/{number}?{urlencode({'pick': seat_id, 'q': typed})}", 303)
        key = meant.key
    try:
        await pick_nations(game.id, await _player(game), {seat_id: key})
    except Refusal as refusal:
        notify(refusal.reason, "bad")  # not back into the list, which would cover the reason
    return redirect(f"/games/{number}", 303)


@routes.post("/seats/<int:seat_id>/substitute")
async def substitute(number: int, seat_id: int) -> ResponseReturnValue:
    await take_substitution((await find_game(number)).id, await current_actor(), seat_id)
    return _done(number, _("The seat is yours."))


@routes.post("/finish")
async def finish_game(number: int) -> ResponseReturnValue:
    game, form = await find_game(number), await request.form
    picks = {seat.id: key for seat in game.seats if (key := form.get(f"nation-{seat.id}"))}
    actor = await _player(game)
    try:
        await _pick_and_finish(game.id, actor, picks, _result(game, form))
    except Refusal as refusal:
        # The fields go by seat, and after a swap would show the answers beside other people.
        kept = ("victory", "turns") if isinstance(refusal, Stale) else form
        typed = {name: form[name] for name in kept if name in form}
        return await _again(number, lambda now: now.status is Status.ONGOING, typed, refusal)
    return _done(number, _("The result is saved."))


@routes.get("/finish")
@routes.get("/dispute")
async def back_to_the_game(number: int) -> ResponseReturnValue:
    """A dialog that came back to be corrected leaves its address in the browser."""
    return redirect(f"/games/{number}")


@routes.post("/confirm")
async def confirm_result(number: int) -> ResponseReturnValue:
    game = await find_game(number)
    await confirm(game.id, await _player(game))
    return _done(number, _("The result is confirmed."))


@routes.post("/dispute")
async def dispute_result(number: int) -> ResponseReturnValue:
    game, form = await find_game(number), await request.form
    actor = await current_actor()
    try:
        await dispute(game.id, actor, form.get("reason", "").replace("\0", ""))
    except Refusal as refusal:
        return await _again(number, lambda now: may_dispute(now, actor.member), form, refusal)
    return _done(number, _("The moderators are called, and will decide."))


async def _player(game: Game) -> Actor:
    """The visitor as a plain member: on the site only a seat gives rights in a game."""
    actor = replace(await current_actor(), role=Role.MEMBER)
    require_participant(game, actor)
    return actor


@atomic
async def _pick_and_finish(
    game_id: int, actor: Actor, picks: Mapping[int, str], result: Result
) -> None:
    if picks:
        await pick_nations(game_id, actor, picks)
    await finish(game_id, actor, result)


def _result(game: Game, form: Mapping[str, str]) -> Result:
    if form.get("victory") not in Victory:
        raise Refusal(_("Choose the victory type."))
    victory, turns = Victory(form["victory"]), _number(form.get("turns"))
    if victory is Victory.SCRAP:
        return Result(victory, {}, turns)
    if (winner := _number(form.get("winner"))) is None:
        raise Refusal(_("Choose the winner."))
    typed = {seat.id: _number(form.get(f"place-{seat.id}")) for seat in game.seats}
    places = {seat_id: place for seat_id, place in typed.items() if place is not None}
    return Result(victory, places | {winner: 1}, turns)


def _number(typed: str | None) -> int | None:
    try:
        return int(typed) if typed and typed.strip() else None
    except ValueError:
        raise Refusal(_("“{typed}” is not a whole number.", typed=(typed or "")[:20])) from None


async def _again(
    number: int, has_dialog: Callable[[Game], bool], typed: Mapping[str, str], refusal: Refusal
) -> ResponseReturnValue:
    """Shows the dialog as it was filled in, unless the game has moved on meanwhile."""
    game = await find_game(number)
    if not has_dialog(game):
        raise refusal
    return await draw(game, Rejected(typed, refusal)), 400


def _done(number: int, text: Text) -> ResponseReturnValue:
    notify(text)
    return redirect(f"/games/{number}", 303)
