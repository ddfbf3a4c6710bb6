"""The moderators' page that links many placeholders at once, and undoes a link."""

import asyncio
from collections import Counter
from collections.abc import Mapping

from markupsafe import Markup
from quart import abort, redirect, request
from quart.typing import ResponseReturnValue

from civbot import Actor, Member, Refusal, Text, Translator
from civbot.discord import fetch_actor
from civbot_results.cells import folded, quoted
from civbot_results.links import game_counts, link_many, links_of, unlink
from civbot_results.preview import ALIKE
from civbot_webui import current_actor, notify, render

_ = Translator(__name__)

PAGE = 100


async def _moderator() -> Actor:
    actor = await current_actor()
    if not actor.is_moderator:
        abort(403, _("Only moderators can do this."))
    return actor


async def _choices(guild_id: int) -> dict[str, Member]:
    """Everyone who can be linked, by what is typed for them. Namesakes are told apart by ids."""
    members = await Member.filter(guild_id=guild_id, forgotten=False).order_by("folded_name", "id")
    names = Counter(folded(member.name) for member in members)
    return {
        m.name if names[folded(m.name)] == 1 else f"{m.name} #{m.public_id}": m for m in members
    }


def _likely(placeholders: list[Member], choices: Mapping[str, Member]) -> dict[int, str]:
    from rapidfuzz import fuzz, process  # only this page needs it

    accounts = {typed: folded(each.name) for typed, each in choices.items() if each.user_id}
    likely = {}
    for each in placeholders:
        scorer = fuzz.WRatio if len(each.name) > 3 else fuzz.ratio
        found = process.extractOne(folded(each.name), accounts, scorer=scorer, score_cutoff=ALIKE)
        if found:
            likely[each.id] = found[2]
    return likely


async def players_page(problem: Text | None = None) -> Markup:
    guild_id = (await _moderator()).guild_id
    choices, games = await _choices(guild_id), await game_counts(guild_id)
    placeholders = [member for member in choices.values() if member.user_id is None]
    placeholders.sort(key=lambda member: -games.get(member.id, 0))
    links, number = await links_of(guild_id), max(1, request.args.get("page", 1, type=int))
    shown = slice((number - 1) * PAGE, number * PAGE)
    return render(
        "results/players.html",
        placeholders=placeholders[shown],
        links=links[shown],
        games=games,
        choices=choices,
        likely=await asyncio.to_thread(_likely, placeholders[shown], choices),
        page=number,
        has_next=max(len(placeholders), len(links)) > number * PAGE,
        problem=problem,
        sent=await request.form,
    )


async def link() -> ResponseReturnValue:
    actor, form = await _moderator(), await request.form
    choices = await _choices(actor.guild_id)
    known = {str(member.user_id): member for member in choices.values() if member.user_id}
    known |= {folded(typed): member for typed, member in choices.items()}
    try:
        links = {}
        for each in choices.values():
            typed = form.get(f"to:{each.id}", "").strip() or form.get(f"likely:{each.id}")
            if typed and each.user_id is None:
                links[each.id] = (known.get(folded(typed)) or await _stranger(actor, typed)).id
        if not links:
            raise Refusal(_("Say who at least one of them is."))
        await link_many(actor, links)
    except Refusal as refusal:
        return await players_page(refusal.reason), 400
    notify(_("Players linked: {n}.", n=len(links)), "good")
    return redirect("/import/players", 303)


async def _stranger(actor: Actor, typed: str) -> Member:
    """Someone on the server who has never used the bot is found by their Discord id."""
    is_id = typed.isascii() and typed.isdecimal() and len(typed) < 20 and 0 < int(typed) < 2**63
    if is_id and (found := await fetch_actor(actor.guild_id, int(typed))):
        return found.member
    why = _("“{typed}” is not in the list, and is no member's Discord id.", typed=quoted(typed))
    raise Refusal(why)


async def undo_link() -> ResponseReturnValue:
    actor, form = await _moderator(), await request.form
    notify(await unlink(actor, form.get("link", 0, type=int)), "good")
    return redirect("/import/players", 303)
