"""`civbot setup`: asks an owner for what the bot needs, checks it, and keeps it in `.env`."""

import asyncio
import os
import sys
from typing import Any

import typer

from civbot import Refusal, Translator, Words, contributions, current_app, load
from civbot.maintenance import NO_INTENT, UNREACHABLE, env_file, logged_in, read_config
from civbot_operations import hookspecs
from civbot_operations.application import invitation, may_read_messages
from civbot_operations.env_file import save_variables

_ = Translator(__name__)

TOKEN = hookspecs.Question("CIVBOT_DISCORD__TOKEN", _("The bot's token"), is_secret=True)
PORTAL = "https://discord.com/developers/applications"


def set_up() -> bool:
    """True if the owner wants the bot started now."""
    shell = dict(os.environ)
    typer.echo(
        _(
            "Create an application at {portal}. On its Bot page, press Reset Token and copy the "
            "token. An empty answer keeps what is set already.",
            portal=PORTAL,
        )
    )
    application = _ask_for_token()
    saved = _save(TOKEN.variable, os.environ.get(TOKEN.variable))
    if current_app().config.discord.message_content and not _wait_for_intent(application):
        saved += _save("CIVBOT_DISCORD__MESSAGE_CONTENT", "false")
    for _plugin, questions in contributions(hookspecs.setup_questions):
        for question in questions:
            saved += _save(question.variable, _ask_until_valid(question))

    typer.echo()
    if saved:
        typer.echo(_("The answers are in {file}, which only you can read.", file=env_file()))
    for name in saved:
        if shell.get(name) not in (None, "", os.environ[name]):
            typer.echo(_("Unset {name} in your shell: it overrides that file.", name=name))
    typer.echo(_("Invite the bot to your server: {link}", link=invitation(application["id"])))
    for _plugin, steps in contributions(hookspecs.setup_steps):
        for step in steps:
            typer.echo(step)
    typer.echo(_("Once the bot runs, use /setup in Discord. `civbot doctor` checks everything."))
    typer.echo(_("`civbot run` starts it, and so does `make run` in a checkout."))
    return sys.stdin.isatty() and not _ask(
        _("Press Enter to start it now, or type anything to leave")
    )


def _ask_for_token() -> Any:
    """Discord's description of the application, once a token works."""
    while (answer := _ask(TOKEN.text, TOKEN.is_secret)) is not None:
        if not (answer or current_app().config.discord.token):
            continue
        try:
            _try_out(TOKEN.variable, answer)
            application = asyncio.run(_application())
        except Refusal as refusal:
            typer.echo(refusal.reason, err=True)
        else:
            typer.echo(_("The token works: the bot is {name}.", name=application["name"]))
            return application
    raise Refusal(_("No working token was given, so nothing was changed."))


async def _application() -> Any:
    async with logged_in(current_app()) as bot:
        try:
            return await bot.http.application_info()
        except UNREACHABLE as error:
            raise Refusal(_("Discord cannot be reached: {why}", why=error)) from None


def _wait_for_intent(application: Any) -> bool:
    """False if the owner would rather do without it."""
    while not may_read_messages(application):
        typer.echo(_("The Message Content Intent is off."))
        typer.echo(
            _(
                "The bot needs it to see saves dropped in a thread. Switch it on under "
                "Privileged Gateway Intents on the Bot page, and save the change."
            )
        )
        answer = _ask(_("Press Enter to check again, or type anything to do without it"))
        if answer is None:
            raise Refusal(NO_INTENT)
        if answer:
            return False
        application = asyncio.run(_application())
    typer.echo(_("The Message Content Intent is on."))
    return True


def _ask_until_valid(question: hookspecs.Question) -> str | None:
    while answer := _ask(question.text, question.is_secret):
        try:
            _try_out(question.variable, answer)
        except Refusal as refusal:
            typer.echo(refusal.reason, err=True)
        else:
            break
    return answer


def _ask(text: Words, is_secret: bool = False) -> str | None:
    """None once piped answers have run out."""
    if sys.stdin.isatty():
        typed = typer.prompt(str(text), "", hide_input=is_secret, show_default=False)
    else:
        typer.echo(f"{text}:")
        if not (typed := sys.stdin.readline()):
            return None
    return str(typed).strip().strip("\"'")


def _try_out(variable: str, value: str) -> None:
    """Loads the application with this value, or refuses and leaves things as they were."""
    if not value:
        return
    before = os.environ.get(variable, "")
    os.environ[variable] = value
    try:
        load(read_config())
    except Refusal:
        os.environ[variable] = before
        raise


def _save(variable: str, value: str | None) -> list[str]:
    """At once, since Discord shows a secret only once and the owner may stop at any question."""
    if not value:
        return []
    _try_out(variable, value)
    save_variables({variable: value})
    return [variable]
