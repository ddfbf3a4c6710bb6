"""The texts that the page's scripts show. They fill in `{name}` and `{n}` themselves."""

from civbot import Translator

_ = Translator(__name__)


def script_texts() -> dict[str, str]:
    name = "{name}"
    texts = {
        "actAs": _("Act as {name}", name=name),
        "admin": _("Admin"),
        "app": _("APP"),
        "archived": _("This thread is archived. Send a message to reopen it."),
        "archivedThreads": _("Archived threads"),
        "botOffline": _("The bot is not connected yet."),
        "cancel": _("Cancel"),
        "choose": _("Make a selection"),
        "chooseRange": _("Select from {least} to {most}", least="{least}", most="{most}"),
        "clientLanguage": _("Discord language of {name}", name=name),
        "confirm": _("Confirm"),
        "deleteMessage": _("Delete message"),
        "dismiss": _("Dismiss message"),
        "dropSample": _("Drop {name}", name=name),
        "earlier": _("Show earlier messages"),
        "edited": _("(edited)"),
        "failed": _("This interaction failed"),
        "impossible": _("Discord would not let you do that here."),
        "locked": _("This thread is locked. Only an admin can write here."),
        "messageIn": _("Message #{name}", name=name),
        "no": _("No"),
        "noMatches": _("Nothing matches"),
        "noResponse": _("The application did not respond"),
        "offline": _("The sandbox is not answering. Reconnecting…"),
        "onlyYou": _("Only you can see this"),
        "openThread": _("Open thread {name}", name=name),
        "optional": _("optional"),
        "reply": _("Reply"),
        "replyingTo": _("Replying to {name}", name=name),
        "sampleFiles": _("Sample files"),
        "send": _("Send"),
        "spoiler": _("Spoiler"),
        "submit": _("Submit"),
        "thinking": _("{name} is thinking…", name=name),
        "tooLarge": _("Discord takes up to 10 files at once, each up to 10 MiB."),
        "unknown": _("unknown"),
        "unknownCommand": _("There is no such command."),
        "used": _("{name} used", name=name),
        "welcome": _("Welcome to #{name}!", name=name),
        "welcomeHint": _("Type / to see the bot's commands. Nothing here reaches Discord."),
        "yes": _("Yes"),
    }
    return {key: str(text) for key, text in texts.items()}
