from civbot.i18n import Text

EX_CONFIG = 78  # of sysexits.h


class Refusal(Exception):
    """A use-case's "no", which each door shows to the user in their language."""

    def __init__(self, reason: Text, *, exit_status: int = 1) -> None:
        super().__init__(reason)
        self.reason = reason
        self.exit_status = exit_status  # for the command line


def needs_owner(cure: Text) -> Refusal:
    """Ends the process with the status that tells a supervisor not to start it again."""
    return Refusal(cure, exit_status=EX_CONFIG)
