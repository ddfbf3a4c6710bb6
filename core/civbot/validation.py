"""Pydantic's findings in the user's language."""

from pydantic_core import ErrorDetails

from civbot.i18n import Text, Translator, compose

_ = Translator(__name__)


def explain(error: ErrorDetails) -> Text:
    """What is wrong with a value. It never quotes the value, which may be a secret."""
    context = error.get("ctx", {})
    match error["type"].split("_"):
        case ["extra", "forbidden"]:
            return _("there is no such key")
        case ["missing"]:
            return _("a value is required")
        case ["int", *_rest]:
            return _("a whole number is expected")
        case ["float" | "finite", *_rest]:
            return _("a number is expected")
        case ["bool", *_rest]:
            return _("true or false is expected")
        case ["string" | "path", "type"]:
            return _("text in quotes is expected")
        case ["string", "too", "long"]:
            return _("the length must be at most {limit}", limit=context["max_length"])
        case ["dict" | "model", "type"]:
            return _("a [section] is expected")
        case ["greater", "than", "equal"]:
            return _("it must be at least {limit}", limit=context["ge"])
        case ["less", "than", "equal"]:
            return _("it must be at most {limit}", limit=context["le"])
        case ["literal", "error"] | ["enum"]:
            return _("it must be one of: {choices}", choices=context["expected"])
        case ["url", *_rest]:
            return _("an address that starts with http:// or https:// is expected")
    if isinstance(cause := context.get("error"), ValueError) and cause.args:
        return compose("{why}", why=cause.args[0])  # a validator may raise ValueError(_("…"))
    return compose("{why}", why=error["msg"])
