"""`/queue`."""

from nextcord.ext.commands import Cog

from civbot import Actor, HelpTopic, Text, Translator, compose, hookimpl, joined
from civbot.discord import (
    Button,
    Embed,
    Field,
    Handler,
    Interaction,
    Post,
    channel_mention,
    command,
    timestamp,
)
from civbot_game import Game, game_title
from civbot_moderation.queries import Matter, queue_for
from civbot_moderation.wording import ADVICE, EMPTY, TITLE

_ = Translator(__name__)

PAGE = 5  # so many fit a message, even with the longest reasons


class QueueCog(Cog):
    @command(_("queue"), _("Moderators: disputes, open substitutions and overdue games"))
    async def queue(self, interaction: Interaction) -> None:
        await interaction.reply(await _page(interaction.actor, 1))


async def _page(actor: Actor, page: int) -> Post:
    queue = await queue_for(actor, page, PAGE)
    if not queue.total:
        return Post(EMPTY)
    page, pages = queue.page, queue.pages
    footer = [
        _.ngettext("{n} game", "{n} games", queue.total),
        _("page {page} of {pages}", page=page, pages=pages) if pages > 1 else None,
    ]
    buttons = [
        Button(label, f"moderation:page:{target}", disabled=not 1 <= target <= pages)
        for label, target in ((_("Previous"), page - 1), (_("Next"), page + 1))
        if pages > 1
    ]
    fields = [Field(game_title(game), _lines(game, matters)) for game, matters in queue.games]
    return Post(embed=Embed(TITLE, fields=fields, footer=joined(" · ", footer)), rows=[buttons])


def _lines(game: Game, matters: list[Matter]) -> Text:
    place = game.thread_id or game.channel_id
    lines = [joined(" · ", [each.text, timestamp(each.since)]) for each in matters]
    advice = compose("-# {advice}", advice=ADVICE[matters[0].trouble])
    return joined("\n", [channel_mention(place) if place else None, *lines, advice])


async def turn_page(interaction: Interaction, page: int) -> None:
    await interaction.update(await _page(interaction.actor, page))


@hookimpl
def cogs() -> list[Cog]:
    return [QueueCog()]


@hookimpl
def components() -> dict[str, Handler]:
    return {"page": turn_page}


@hookimpl
async def help_topics() -> list[HelpTopic]:
    return [HelpTopic(TITLE, _("`/queue` lists the games that wait for you."), 10, moderator=True)]
