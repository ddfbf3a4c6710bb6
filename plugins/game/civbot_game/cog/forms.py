"""Keeps what was typed into a form that is refused.

Discord cannot answer a form with a form, so the text waits in a message whose button reopens it.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from nextcord import ButtonStyle

from civbot import Refusal, Stale, Translator
from civbot.discord import Button, Embed, Form, Interaction, Post, carried

_ = Translator(__name__)

BULLET = "›"  # Discord trims a footer, which would lose an empty first or last line


@asynccontextmanager
async def keeping_typed(interaction: Interaction, form_button: str) -> AsyncIterator[None]:
    """`form_button` is the id of a control that opens the form with `ask_again`."""
    try:
        yield
    except Refusal as refusal:
        if isinstance(refusal, Stale) or not interaction.fields:
            raise
        typed = "\n".join(f"{BULLET} {value}" for value in interaction.fields.values())
        again = Button(
            _("Correct it"), form_button, ButtonStyle.primary, seen=interaction.actor.seen
        )
        embed = Embed(_("You typed"), footer=typed)
        await interaction.update(Post(refusal.reason, embed, [[again]]))


async def ask_again(interaction: Interaction, form: Form) -> None:
    """Opens the form, with the text that `keeping_typed` kept, if any."""
    if kept := carried(interaction):
        values = [line.removeprefix(BULLET).strip() for line in kept.split("\n")]
        inputs = [replace(i, value=value) for i, value in zip(form.inputs, values, strict=False)]
        form = replace(form, inputs=[*inputs, *form.inputs[len(inputs) :]])
    await interaction.ask(form)
