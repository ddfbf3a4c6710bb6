"""The labels that stand in place of forgotten players' names."""

import re
from itertools import count

from civbot.db.guilds import guild_language, lock_guild
from civbot.db.transactions import atomic
from civbot.i18n import Text, Translator, languages
from civbot.models import Member

_ = Translator(__name__)


def _label(number: int) -> Text:
    return _("Anonymous {number}", number=number)


def is_anonymous_label(name: str) -> bool:
    """Whether a forgotten player could be called so, in any language."""
    if not (digits := re.search(r"[0-9]{1,9}", name)):
        return False
    label = _label(int(digits[0]))
    return any(label.in_language(each).casefold() == name.casefold() for each in languages())


async def free_label(guild_id: int) -> str:
    language, members = await guild_language(guild_id), Member.filter(guild_id=guild_id)
    taken = {name for (name,) in await members.values_list("folded_name")}
    numbers = count(await members.filter(forgotten=True).count() + 1)
    labels = (_label(number).in_language(language) for number in numbers)
    return next(label for label in labels if label.casefold() not in taken)


@atomic
async def add_anonymous(guild_id: int, label: str) -> Member:
    """A new member who was forgotten elsewhere, under this label unless it is taken here."""
    await lock_guild(guild_id)
    is_taken = await Member.exists(guild_id=guild_id, folded_name=label.casefold())
    if is_taken or not is_anonymous_label(label):
        label = await free_label(guild_id)
    return await Member.create(
        guild_id=guild_id, name=label, folded_name=label.casefold(), forgotten=True
    )
