"""The hooks of `operations`. A plugin implements them in its `with_operations` module."""

from dataclasses import dataclass

from civbot import Finding, Text, hookspec


@dataclass(frozen=True)
class Question:
    """What `civbot setup` asks. The answer is checked, and kept in `.env` under `variable`."""

    variable: str
    text: Text
    is_secret: bool = False


@hookspec
def setup_questions() -> list[Question]:
    """What `civbot setup` asks on the plugin's behalf. The owner may leave any unanswered."""


@hookspec
def setup_steps() -> list[Text]:
    """What the owner still has to do by hand. The configuration has the answers by then."""


@hookspec(kind="call")
async def missing_files() -> list[Finding]:
    """The files that the plugin's rows name and its folder lacks, for the doctor and a backup.

    It only reads, outside a transaction. Reaches plugins that are off too.
    """
