"""The host's private menus, and a player's vote."""

from civbot import Refusal, Text, Translator
from civbot.discord import Handler, Interaction, Menu, Option, Post
from civbot_game import Status, get_game, require_status
from civbot_presets.actions import agreeing
from civbot_presets.cog.card import ballot, preset_option
from civbot_presets.queries import NO_PRESETS, agreement_of, presets_of
from civbot_presets.terms import Terms
from civbot_presets.wording import TITLE

_ = Translator(__name__)

NONE = "none"
OPENED = _("The vote is open on the lobby's card.")


def chosen_text(terms: Terms | None) -> Text:
    if terms:
        return _("🗺️ Game settings: {name}", name=terms.name)
    return _("The game has no preset now.")


async def open_menus(interaction: Interaction, game_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, game_id)
    require_status(game, [Status.GATHERING, Status.ONGOING])
    agreement, presets = await agreement_of(game), await presets_of(game.guild_id)
    agreeing.require_chooser(game, interaction.actor, agreement)
    if not (presets or agreement):
        raise Refusal(NO_PRESETS)
    options = [preset_option(each.terms, each.id) for each in presets]
    use = [*options, Option(_("No preset"), NONE)]
    menus = [Menu(_("Use a preset"), f"presets:use:{game.id}", use)]
    if game.status is Status.GATHERING and len(options) > 1:
        most = min(len(options), agreeing.MOST_CANDIDATES)
        menus.append(
            Menu(_("Or open a vote between…"), f"presets:offer:{game.id}", options, 2, most)
        )
    if agreement and not agreement.terms and game.seat_of(interaction.actor.member):
        menus.insert(0, ballot(game, agreement))
    await interaction.reply(Post(TITLE, rows=menus))


async def use(interaction: Interaction, game_id: int) -> None:
    [value] = interaction.values
    preset_id = None if value == NONE else int(value)
    terms = await agreeing.choose_preset(game_id, interaction.actor, preset_id)
    await interaction.update(chosen_text(terms))


async def offer(interaction: Interaction, game_id: int) -> None:
    await agreeing.open_vote(game_id, interaction.actor, list(map(int, interaction.values)))
    await interaction.update(OPENED)


async def vote(interaction: Interaction, game_id: int) -> None:
    terms = await agreeing.vote(game_id, interaction.actor, int(interaction.values[0]))
    await interaction.reply(
        _("Your vote: {name}. You can change it until the start.", name=terms.name)
    )


HANDLERS: dict[str, Handler] = {"open": open_menus, "use": use, "offer": offer, "vote": vote}
