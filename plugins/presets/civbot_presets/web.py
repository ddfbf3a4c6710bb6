"""A game's settings on its page, a lobby's vote on them, and the server's presets."""

from collections.abc import Mapping

from markupsafe import Markup
from quart import Blueprint, abort, redirect, request
from quart.typing import ResponseReturnValue

from civbot import Actor, Refusal, Translator, hookimpl, version
from civbot_game import Game, fingerprint, rows_of
from civbot_presets import terms
from civbot_presets.actions import agreeing, keeping
from civbot_presets.maps import MAPS, map_name
from civbot_presets.models import Ballot
from civbot_presets.queries import agreement_of, presets_of, tally, tied_in
from civbot_presets.wording import TITLE, default_text, save_warning, vote_note
from civbot_webui import Block, NavLink, current_actor, current_visit, notify, render

_ = Translator(__name__)
routes = Blueprint("presets", __name__)


@hookimpl
def web_blueprints() -> list[Blueprint]:
    return [routes]


@hookimpl
def nav_links() -> list[NavLink]:
    return [NavLink(_("Presets"), "/presets", "map", 55, personal=True)]


@hookimpl
def page_blocks() -> list[Block]:
    return [Block("game.side", settings, order=20), Block("lobby.body", in_lobby, order=20)]


async def settings(game: Game) -> Markup | None:
    if not ((agreement := await agreement_of(game)) and agreement.terms):
        return None
    return render(
        "presets/game.html",
        title=TITLE,
        agreement=agreement,
        facts=terms.facts,
        warning=save_warning(agreement),
        note=vote_note(game, agreement),
        tied={t.name: fingerprint(f"{game.seed}:{t.name}") for t in tied_in(game, agreement)},
        seed=game.seed,
    )


async def in_lobby(game: Game) -> Markup | None:
    viewer, agreement = current_visit().member, await agreement_of(game)
    is_host = viewer is not None and viewer.id == game.host_id
    presets = await presets_of(game.guild_id) if is_host else []
    if not (agreement or presets):
        return None
    cast = {each.member_id: each.option for each in await rows_of(game, Ballot)}
    return render(
        "presets/lobby.html",
        title=TITLE,
        game=game,
        agreement=agreement,
        votes=agreement and await tally(game, agreement),
        own=viewer and cast.get(viewer.id),
        is_seated=viewer in game.players,
        is_host=is_host,
        presets={each.id: each.terms.name for each in presets},
        facts=terms.facts,
        summary=terms.summary,
        version=version,
    )


@routes.post("/presets/<int:game_id>/<any(use, offer, vote):action>")
async def agree(game_id: int, action: str) -> ResponseReturnValue:
    actor, form = await current_actor(), await request.form
    if action == "vote":
        await agreeing.vote(game_id, actor, form.get("option", -1, type=int))
    elif action == "offer":
        await agreeing.open_vote(game_id, actor, form.getlist("preset", type=int))
    else:
        preset_id = None if form.get("preset") == "" else form.get("preset", -1, type=int)
        await agreeing.choose_preset(game_id, actor, preset_id)
    return redirect(f"/lobbies#lobby-{game_id}", 303)


@routes.get("/presets")
async def page(typed: Mapping[str, str] | None = None, refusal: Refusal | None = None) -> Markup:
    visit = current_visit()
    return render(
        "presets/page.html",
        presets=await presets_of(visit.guild.id),
        may_edit=bool(visit.member) and (await current_actor()).is_moderator,
        typed=typed or {},
        refusal=refusal,
        terms=terms,
        MAPS=MAPS,
        map_name=map_name,
        version=version,
    )


@routes.post("/presets")
async def save() -> ResponseReturnValue:
    actor, form = await _moderator(), await request.form
    typed = {field: form[field] for field in terms.LABELS if field in form}
    try:
        saved = await keeping.save_preset(actor, typed.get("name", ""), typed)
    except Refusal as refusal:
        return await page(typed, refusal), 400
    notify(_("Preset saved: {name}", name=saved.name), "good")
    return redirect("/presets", 303)


@routes.post("/presets/delete")
async def delete() -> ResponseReturnValue:
    name = (await request.form).get("name", "")
    await keeping.delete_preset(await _moderator(), name)
    notify(_("Preset deleted: {name}", name=name), "good")
    return redirect("/presets", 303)


@routes.post("/presets/default")
async def default() -> ResponseReturnValue:
    name = (await request.form).get("name", "")
    await keeping.set_default(await _moderator(), name)
    notify(default_text(name), "good")
    return redirect("/presets", 303)


async def _moderator() -> Actor:
    actor = await current_actor()
    return actor if actor.is_moderator else abort(403)
