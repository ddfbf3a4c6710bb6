"""Gathers what plugins add to a page."""

import asyncio
import logging

from markupsafe import Markup

from civbot import collect, contributions
from civbot_webui import hookspecs
from civbot_webui.parts import Block, Filter
from civbot_webui.rendering import render
from civbot_webui.visits import current_visit

log = logging.getLogger(__name__)

BLOCK_SECONDS = 10.0


async def blocks(place: str, subject: object = None) -> Markup:
    """The place's blocks in order. One that fails says so, and the others are still drawn."""
    visit = current_visit()
    found = [
        (plugin, block)
        for plugin, offered in contributions(hookspecs.page_blocks)
        for block in offered
        if block.place == place and plugin in visit.enabled
        if block.public or not visit.is_public
    ]
    found.sort(key=lambda each: each[1].order)
    return Markup().join([await _drawn(plugin, block, subject) for plugin, block in found])


async def _drawn(plugin: str, block: Block, subject: object) -> Markup:
    try:
        async with asyncio.timeout(BLOCK_SECONDS):
            return await block.draw(subject) or Markup()
    except Exception:
        log.exception("%s failed to draw a block in %s", plugin, block.place)
        return render("webui/unavailable.html", text=block.unavailable)


async def filters_for(listing: str) -> list[Filter]:
    """The filters that plugins add to a list of yours, through `list_filters`."""
    visit = current_visit()
    answers = await collect(visit.guild.id, hookspecs.list_filters, visit.guild.id, listing)
    return [each for answer in answers for each in answer if each.public or not visit.is_public]
