"""The ladder: 40 levels, five to each of eight titles."""

from bisect import bisect_right
from dataclasses import dataclass

from civbot import Text, Translator, compose

_ = Translator(__name__)

STEPS = ("I", "II", "III", "IV", "V")


@dataclass(frozen=True)
class Title:
    name: Text
    icon: str


TITLES = (
    Title(_("Apprentice"), "book-open"),
    Title(_("Scout"), "compass"),
    Title(_("Builder"), "hammer"),
    Title(_("Engineer"), "cog"),
    Title(_("Governor"), "landmark"),
    Title(_("Strategist"), "swords"),
    Title(_("Sovereign"), "crown"),
    Title(_("Legend"), "sparkles"),
)


@dataclass(frozen=True)
class Level:
    number: int  # from 1

    @property
    def title(self) -> Title:
        return TITLES[(self.number - 1) // len(STEPS)]

    @property
    def step(self) -> str:
        return STEPS[(self.number - 1) % len(STEPS)]

    @property
    def name(self) -> Text:
        return compose("{title} {step}", title=self.title.name, step=self.step)

    @property
    def mastery(self) -> int:
        """What it takes: the second level costs 500, and each one after it 600 more."""
        climbed = self.number - 1
        return 300 * climbed**2 + 200 * climbed

    @property
    def next(self) -> "Level | None":
        return LEVELS[self.number] if self.number < len(LEVELS) else None


LEVELS = tuple(Level(index + 1) for index in range(len(TITLES) * len(STEPS)))


def level_at(mastery: int) -> int:
    return max(1, bisect_right(LEVELS, mastery, key=lambda level: level.mastery))
