import re

from pydantic import BaseModel, field_validator

from civbot import ChannelId, Translator, setting

_ = Translator(__name__)

MOST_DAYS = 3650
MOST_STEPS = 12


class Settings(BaseModel):
    """The ladder for quits, the step for a no-show, and where moderators are called."""

    ladder: str = setting("1, 3, 7, 14, 30", _("Days of suspension for each further quit"))
    forgive_days: int = setting(
        90, _("Clean days that forgive one step (0: never)"), ge=0, le=MOST_DAYS
    )
    no_show_days: int = setting(
        0, _("Days of suspension for a no-show (0: only record it)"), ge=0, le=MOST_DAYS
    )
    automatic: bool = setting(False, _("Suspend for quits and no-shows without asking"))
    channel: ChannelId | None = setting(None, _("Channel for calling moderators to reports"))

    @field_validator("ladder")
    @classmethod
    def _is_a_ladder(cls, typed: str) -> str:
        words = re.findall(r"[^\s,;]+", typed)
        steps = [int(word) if re.fullmatch("[0-9]{1,4}", word) else 0 for word in words]
        if not (0 < len(steps) <= MOST_STEPS and all(0 < days <= MOST_DAYS for days in steps)):
            raise ValueError(_("give up to 12 numbers of days from 1 to 3650, such as 1, 3, 7"))
        if steps != sorted(steps):
            raise ValueError(_("no step may be shorter than the one before it"))
        return ", ".join(map(str, steps))

    @property
    def steps(self) -> list[int]:
        return [int(days) for days in self.ladder.split(",")]
