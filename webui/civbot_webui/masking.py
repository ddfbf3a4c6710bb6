"""What the public sees of a person: no account, no picture, and no name if they have hidden it."""

import re
from colorsys import hls_to_rgb
from copy import copy
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from markupsafe import escape

from civbot import Translator
from civbot_webui.visits import VISIT

_ = Translator(__name__)

PERSONAL = frozenset({"name", "folded_name", "user_id", "public_id", "avatar_url"})
# An imported sheet may call someone by a mention, or by a Steam id.
_ACCOUNT_ID = re.compile(r"[0-9]{17}")


def is_public() -> bool:
    visit = VISIT.get(None)
    return visit is not None and visit.is_public


def is_withheld(member_id: int, name: str, hidden: frozenset[int]) -> bool:
    """Whether the public may not see this name. `hidden` comes from `hidden_names`."""
    return member_id in hidden or bool(_ACCOUNT_ID.search(name))


def as_shown[P](person: P) -> P:
    """A member as this visitor may see them. For the public it is a copy, never to be saved.

    It also takes a named tuple that stands for a member, with a `public_id`. All else is returned.
    """
    if not (hasattr(type(person), "public_id") and is_public()):
        return person
    real: Any = person
    name = real.name
    if is_withheld(real.id, name, VISIT.get().hidden):
        name = str(_("Incognito {number}", number=real.id))
    looks = {"name": name, "user_id": None, "avatar_url": _initial(name[:1], real.id % 12)}
    if hasattr(real, "_replace"):
        masked: P = real._replace(**looks)
    else:
        masked = copy(person)
        vars(masked).update(looks, folded_name=name.casefold())
    return masked


@lru_cache(1000)
def _initial(letter: str, hue: int) -> str:
    """In place of an avatar, whose address at Discord holds the account's id."""
    colour = bytes(round(255 * part) for part in hls_to_rgb(hue / 12, 0.34, 0.4)).hex()
    svg = (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'>"
        f"<path d='M0 0h32v32H0z' fill='#{colour}'/><text x='16' y='22' fill='#fff' "
        f"font-family='sans-serif' font-size='17' text-anchor='middle'>"
        f"{escape(letter.upper()) if letter.isalnum() else ''}</text></svg>"
    )
    return "data:image/svg+xml," + quote(svg, safe="/:=")
