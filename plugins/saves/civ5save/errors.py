"""The one error that the reader raises."""

from enum import StrEnum


class Reason(StrEnum):
    """Why a file was refused."""

    NOT_A_SAVE = "not_a_save"
    CIV6 = "civ6"
    REPLAY = "replay"
    PRE_BNW = "pre_bnw"
    CUT_SHORT = "cut_short"
    TOO_LARGE = "too_large"
    DAMAGED = "damaged"


MESSAGES = {
    Reason.NOT_A_SAVE: "This is not a Civilization V save.",
    Reason.CIV6: "This is a Civilization VI save, not a Civilization V one.",
    Reason.REPLAY: "This is a replay, not a save.",
    Reason.PRE_BNW: "This is not a Brave New World game.",
    Reason.CUT_SHORT: "The save is cut short.",
    Reason.TOO_LARGE: "The file unpacks to more than any real save does.",
    Reason.DAMAGED: "The save is damaged.",
}


class SaveError(ValueError):
    """The bytes are not a whole Brave New World save. The message never quotes the file."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return MESSAGES[self.reason]
