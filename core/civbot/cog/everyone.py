from itertools import batched

from nextcord.ext.commands import Cog

from civbot import hookspecs
from civbot.discord import Embed, Field, Interaction, Post, command, option
from civbot.discord.posts import MAX_FIELDS
from civbot.guilds.members import Role, choose_language
from civbot.i18n import Text, Translator, best_language, compose, joined, languages, set_language
from civbot.plugins.hooks import collect

_ = Translator(__name__)


class EveryoneCog(Cog):
    @command(_("language"), _("Choose the language of the bot's private replies to you"))
    async def language(
        self,
        interaction: Interaction,
        language: str = option(
            _("language"),
            _("Which language"),
            choices={"auto": _("As set in Discord"), **languages()},
        ),
    ) -> None:
        assert interaction.user
        await choose_language(interaction.user.id, None if language == "auto" else language)
        spoken = best_language(language, interaction.locale)
        set_language(spoken)
        await interaction.reply(_("Your language: {language}.", language=languages()[spoken]))

    @command(_("help"), _("How a game goes on this server"))
    async def help(self, interaction: Interaction) -> None:
        guild_id = interaction.actor.guild_id
        answers = await collect(guild_id, hookspecs.help_topics, guild_id)
        topics = sorted((topic for found in answers for topic in found), key=lambda t: t.order)
        fields = [Field(t.title, t.text) for t in topics if not (t.moderator or t.admin)]
        fields.append(Field(_("Language"), _("`/language` sets the language of replies to you.")))
        rights = _("`/privacy export` gives you your data, and `/privacy forget` removes it.")
        fields.append(Field(_("Your data"), rights))
        duties = [_line(topic) for topic in topics if topic.moderator]
        if duties and interaction.actor.role >= Role.MODERATOR:
            fields.append(Field(_("For moderators"), joined("\n", duties)))
        if interaction.actor.role is Role.ADMIN:
            tools = _(
                "Start with `/setup`. `/plugins` switches features, and `/settings` tunes them."
            )
            powers = [_line(topic) for topic in topics if topic.admin]
            fields.append(Field(_("For admins"), joined("\n", [tools, *powers])))
        for some in batched(fields, MAX_FIELDS, strict=False):
            await interaction.reply(Post(embed=Embed(_("How it works"), fields=some)))


def _line(topic: hookspecs.HelpTopic) -> Text:
    return compose("**{title}**: {text}", title=topic.title, text=topic.text)
