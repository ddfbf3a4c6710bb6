"""Posts the recap when a game closes."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from datetime import timedelta

from civ5save import Save
from civbot import (
    HelpTopic,
    Text,
    Translator,
    collect,
    emit_later,
    hookimpl,
    joined,
)
from civbot.discord import Button, Embed, Field, File, Post, announce
from civbot_game import (
    MODE_NAMES,
    RULES_NAMES,
    Game,
    game_name,
    game_title,
    game_url,
    load_game,
)
from civbot_recap import hookspecs, wording
from civbot_recap.cast import cast_of, members_in, sides_in, winners_slot
from civbot_recap.picture import Captions, draw_recap
from civbot_recap.records import Feats, feats_in, keep_feats, records_broken
from civbot_recap.story import Story, story_of
from civbot_saves import AttachedSave, attached_save, load_save

_ = Translator(__name__)

GOLD = 0xE6B955
PICTURE = "recap.jpg"
MOST_WAITS = 10
# Always the same thread, because the allocator keeps a picture's worth of memory for each.
_PAINTER = ThreadPoolExecutor(1, "recap")


@hookimpl
async def on_recap_due(game_id: int, waited: int) -> None:
    game = await load_game(game_id)
    attached = await attached_save(game)
    if attached is None or game.voided:
        return
    if game.thread_id:
        post = await recap_post(game, attached)
        await announce(game.guild_id, recap_key(game.id), game.thread_id, post)
    elif game.channel_id and waited < MOST_WAITS:
        # After an outage the game may close before its thread has been opened.
        pause = timedelta(seconds=2**waited)
        await emit_later(pause, game.guild_id, hookspecs.on_recap_due, game.id, waited + 1)


def recap_key(game_id: int) -> str:
    return f"recap:{game_id}"


async def study(game: Game, attached: AttachedSave) -> tuple[Save, Story, float | None, Feats]:
    """Reads the game's story, and keeps its feats for later games to be compared with."""
    save, members = await load_save(attached), members_in(game, attached)
    story = await asyncio.to_thread(
        story_of, save, winners_slot(game, attached), sides_in(game, attached)
    )
    chance = next(iter(await collect(game.guild_id, hookspecs.winners_chance, game)), None)
    feats = feats_in(story, members, chance)
    await keep_feats(game, feats)
    return save, story, chance, feats


async def recap_post(game: Game, attached: AttachedSave) -> Post:
    save, story, chance, feats = await study(game, attached)
    cast = await asyncio.to_thread(cast_of, save, members_in(game, attached))
    broken = await records_broken(game, feats)

    kind = joined(" · ", [MODE_NAMES[game.mode], RULES_NAMES[game.rules]])
    sections = [
        *([wording.leads(story, cast)] if story.leads else []),
        (_("⚡ The turning point"), wording.turning_point(story, cast)),
        (_("💀 Eliminations"), wording.falls(story, cast)),
        (_("🏅 League records · {kind}", kind=kind), wording.records(broken, game, cast)),
    ]
    captions = Captions(
        wording.headline(game), joined(" · ", [game_title(game), wording.ending(game)])
    )
    picture = await asyncio.get_running_loop().run_in_executor(
        _PAINTER, copy_context().run, draw_recap, save, story, cast, captions
    )
    embed = Embed(
        _("{game}: how it went", game=game_name(game)),
        wording.summary(game, story, save.turn, chance),
        [Field(name, text) for name, text in sections if text],
        GOLD,
        image=PICTURE if picture else None,
    )
    files = [File(PICTURE, picture, _("The final map and the score graph"))] if picture else []
    url = await game_url(game)
    rows = [[Button(_("The game on the site"), url=url)]] if url else []
    return Post(embed=embed, rows=rows, files=files)


@hookimpl
def bot_permissions() -> dict[str, Text]:
    return {"attach_files": _("Attach Files")}


@hookimpl
async def help_topics(guild_id: int) -> list[HelpTopic]:
    text = _(
        "When a game with a save closes, its thread gets the story: the map, the score graph, "
        "the turning point and any league record. Drop the last save to have all of it told."
    )
    return [HelpTopic(_("Recap"), text, 58)]
