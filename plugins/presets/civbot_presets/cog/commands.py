"""`/preset`."""

from itertools import batched
from typing import Any

from nextcord.ext.commands import Cog

from civbot import Refusal, Translator, joined
from civbot.discord import Embed, Field, Interaction, Post, command, option, subcommand, suggests
from civbot_game import SIZE_NAMES, SPEED_NAMES, Status, about, meant_game, number_option
from civbot_presets.actions import agreeing, keeping
from civbot_presets.cog.card import brief
from civbot_presets.cog.choosing import OPENED, chosen_text
from civbot_presets.maps import MAPS
from civbot_presets.queries import NO_PRESETS, presets_of, require_preset
from civbot_presets.terms import LABELS, Terms, summary
from civbot_presets.wording import default_text

_ = Translator(__name__)

IN_A_MESSAGE = 12
OPEN = {"-": _("Leave it open")}


def _name_option(**more: Any) -> Any:
    return option(_.pgettext("of a preset", "name"), _("The preset's name"), **more)


async def suggest_presets(interaction: Interaction, typed: str) -> None:
    names = [each.terms.name for each in await presets_of(interaction.actor.guild_id)]
    await interaction.suggest((n, n) for n in names if typed.strip().casefold() in n.casefold())


def _whole(terms: Terms) -> Embed:
    rules = [Field(LABELS["house_rules"], terms.house_rules)] if terms.house_rules else []
    return Embed(terms.name, summary(terms), rules)


class PresetCog(Cog):
    @command(_("preset"), _("The map, speed and house rules"))
    async def preset(self, interaction: Interaction) -> None: ...

    @subcommand(preset, _("list"), _("Show the server's presets, or one of them in full"))
    async def show(self, interaction: Interaction, name: str = _name_option(default="")) -> None:
        guild_id = interaction.actor.guild_id
        if name:
            await interaction.reply(
                Post(embed=_whole((await require_preset(guild_id, name)).terms))
            )
            return
        if not (presets := await presets_of(guild_id)):
            raise Refusal(NO_PRESETS)
        fields = [
            Field(
                joined(" · ", [p.terms.name, _("default") if p.is_default else None]),
                brief(p.terms),
            )
            for p in presets
        ]
        for some in batched(fields, IN_A_MESSAGE, strict=False):
            await interaction.reply(Post(embed=Embed(_("Presets"), fields=some)))

    @subcommand(preset, _("use"), _("Host or moderator: give the game a preset's settings"))
    async def use(
        self, interaction: Interaction, name: str = _name_option(), number: int = number_option()
    ) -> None:
        statuses = Status.GATHERING, Status.ONGOING
        game = await meant_game(interaction, number, *statuses, moderated=True)
        preset = await require_preset(game.guild_id, name)
        terms = await agreeing.choose_preset(game.id, interaction.actor, preset.id)
        await interaction.reply(about(game, chosen_text(terms)))

    @subcommand(preset, _("vote"), _("Host or moderator: let the lobby vote between all presets"))
    async def vote(self, interaction: Interaction) -> None:
        game = await meant_game(interaction, None, Status.GATHERING, moderated=True)
        await agreeing.open_vote(game.id, interaction.actor)
        await interaction.reply(about(game, OPENED))

    @subcommand(preset, _.pgettext("a preset", "save"), _("Moderators: make or change a preset"))
    async def save(
        self,
        interaction: Interaction,
        name: str = _name_option(),
        map_: str = option(_("map"), _("A map, or the name of a mod's map script"), default=None),
        size: str = option(_("size"), LABELS["size"], choices=SIZE_NAMES | OPEN, default=None),
        speed: str = option(_("speed"), LABELS["speed"], choices=SPEED_NAMES | OPEN, default=None),
        timer: str = option(_("timer"), _("The turn timer, in your own words"), default=None),
        rules: str = option(_("house-rules"), _("What the players agree to"), default=None),
    ) -> None:
        typed = {"map": map_, "size": size, "speed": speed, "timer": timer, "house_rules": rules}
        given = {field: value for field, value in typed.items() if value is not None}
        terms = await keeping.save_preset(interaction.actor, name, given)
        await interaction.reply(Post(_("Preset saved: {name}", name=terms.name), _whole(terms)))

    @subcommand(preset, _("delete"), _("Moderators: delete a preset"))
    async def delete(self, interaction: Interaction, name: str = _name_option()) -> None:
        await keeping.delete_preset(interaction.actor, name)
        await interaction.reply(_("Preset deleted: {name}", name=name))

    @subcommand(
        preset, _("default"), _("Moderators: name the preset that new lobbies start with, or none")
    )
    async def default(self, interaction: Interaction, name: str = _name_option(default="")) -> None:
        await keeping.set_default(interaction.actor, name)
        await interaction.reply(default_text(name))

    @suggests(show, "name")
    @suggests(use, "name")
    @suggests(save, "name")
    @suggests(delete, "name")
    @suggests(default, "name")
    async def suggest_name(self, interaction: Interaction, typed: str) -> None:
        await suggest_presets(interaction, typed)

    @suggests(save, "map_")
    async def suggest_map(self, interaction: Interaction, typed: str) -> None:
        wanted = typed.strip().casefold()
        await interaction.suggest(
            (name, script)
            for script, name in MAPS.items()
            if wanted in f"{name} {script}".casefold()
        )
