"""Builds saves for tests and samples: `write(invent([Entrant("Orion", "CIVILIZATION_ROME")]))`.

The files hold what the reader looks at and filler elsewhere. The game cannot load them.
"""

from civ5save.writer.body import Chat
from civ5save.writer.file import write
from civ5save.writer.game import Entrant, invent
from civ5save.writer.layouts import LAYOUTS, Layout

__all__ = ["LAYOUTS", "Chat", "Entrant", "Layout", "invent", "write"]
