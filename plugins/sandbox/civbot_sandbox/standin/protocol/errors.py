"""Discord's error responses, and the errors that the driver raises in a test."""

from typing import Any

type Json = dict[str, Any]

INVALID_BODY = 50035

# Discord's error code: the HTTP status and the message that go with it.
CODES = {
    10002: (404, "Unknown Application"),
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10011: (404, "Unknown Role"),
    10013: (404, "Unknown User"),
    10014: (400, "Unknown Emoji"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    10063: (404, "Unknown application command"),
    30008: (400, "Maximum number of emojis reached (2000)"),
    30010: (400, "Maximum number of reactions reached (20)"),
    30032: (400, "Maximum number of application commands reached (100)"),
    30034: (400, "Max number of daily application command creates has been reached (200)"),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged."),
    50001: (403, "Missing Access"),
    50005: (403, "Cannot edit a message authored by another user"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50021: (403, "Cannot execute action on a system message"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    INVALID_BODY: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50109: (400, "The request body contains invalid JSON."),
    60003: (403, "Two factor is required for this operation"),
    160004: (400, "A thread has already been created for this message"),
    160005: (403, "Thread is locked"),
    160006: (400, "Maximum number of active threads reached"),
}

# These come only from a fault in the bot; the rest can happen to a correct one.
BOT_FAULTS = {10062, 40060, 50006, 50021, INVALID_BODY, 50109}


class Rejection(Exception):
    """An error response of Discord's API."""

    def __init__(
        self, code: int, detail: str = "", *, status: int = 0, excused: bool = False
    ) -> None:
        self.status, message = (status, detail) if status else CODES[code]
        self.code = code
        self.is_bots_fault = (code in BOT_FAULTS or (code, status) == (0, 404)) and not excused
        self.body: Json = {"code": code, "message": message}
        if code == INVALID_BODY:
            self.body["errors"] = {"body": {"_errors": [{"code": "INVALID", "message": detail}]}}
        super().__init__(f"{message}: {detail}" if detail and not status else message)


def expect(condition: object, problem: str) -> None:
    """Rejects the request's body unless the condition holds."""
    if not condition:
        raise Rejection(INVALID_BODY, problem)


def unauthorized() -> Rejection:
    return Rejection(0, "401: Unauthorized", status=401)


class Impossible(Exception):
    """A person could not do, or find, this in a real Discord client."""


class NoAnswer(Exception):
    """The bot did not respond to an interaction in time."""
