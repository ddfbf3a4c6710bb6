from typing import Any

from pydantic import BaseModel, field_validator

from civbot import Text, Translator, setting
from civbot_vote.models import Motion
from civbot_vote.thresholds import ALL, read_scale, threshold_at

_ = Translator(__name__)

EASED = {
    Motion.CONCEDE: "all, 81: all-1, 101: all-2",
    Motion.SCRAP: "2/3, 21: 3/4, 51: all-1, 71: all",
}


def _scale(label: Text) -> Any:
    return setting("", label, max_length=100)


class Settings(BaseModel):
    """A guild's settings for votes, which `guild_settings` reads."""

    preset: str = setting(
        "unanimous",
        _("Thresholds of votes"),
        choices={"unanimous": _("Unanimous"), "eased": _("Eased by turn")},
    )
    concede: str = _scale(_("Own thresholds for a concession, such as: all, 81: all-1"))
    scrap: str = _scale(_("Own thresholds for a scrap, such as: 2/3, 21: 75%, 71: all"))
    irrelevant: str = _scale(_("Own thresholds for irrelevance"))
    remap: str = _scale(_("Own thresholds for a remap"))
    minutes: int = setting(5, _("Minutes to vote, after which silence is a No"), ge=1, le=60)
    cooldown_minutes: int = setting(
        10, _("Minutes before a failed vote can be repeated"), ge=0, le=1440
    )

    @field_validator(*Motion)
    @classmethod
    def _is_a_scale(cls, typed: str) -> str:
        if typed:
            read_scale(typed)
        return typed

    def threshold(self, motion: Motion, turn: int) -> str:
        preset = EASED.get(motion, ALL) if self.preset == "eased" else ALL
        return threshold_at(getattr(self, motion) or preset, turn)
