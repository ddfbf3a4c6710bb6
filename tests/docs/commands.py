"""The reference of commands, from what Discord is sent and what `civbot --help` prints."""

import typer
from nextcord import ApplicationCommandOptionType as OptionType

from civbot import contributions, current_app, hookspecs
from civbot.cli import _with_groups
from tests.docs.markdown import GENERATED, page, table

INTRODUCTION = {
    "en": """
# Commands

[Українською](uk/commands.md)

Slash commands are listed by plugin, and work only where their plugin is on. An option in
[brackets] can be left out. The [players' guide](players/guide.md#which-game-and-which-player) says
which game a command acts on. The [terminal's commands](#in-the-terminal) come last.
""",
    "uk": """
# Команди

[In English](../commands.md)

Команди згруповано за плагінами; кожна працює лише там, де її плагін увімкнено. Параметр у
[дужках] можна пропустити. Якої гри стосується команда, пояснює
[посібник гравця](players/guide.md#яка-гра-і-який-гравець). Команди для термінала описано
[англійською](../commands.md#in-the-terminal).
""",
}
HEADS = {"en": ("Command", "Does", "Options"), "uk": ("Команда", "Що робить", "Параметри")}
FOR_ADMINS = {"en": " (admins)", "uk": " (для адміністраторів)"}
TERMINAL = """
## In the terminal

After `make run`, the command is `.venv/bin/civbot`. Each takes `--help`. A refusal is one message
on standard error, and a status other than 0.
"""


def commands_page(language):
    blocks = [INTRODUCTION[language], GENERATED[language]]
    for plugin, cogs in contributions(hookspecs.cogs):
        payloads = [each.get_payload(None) for cog in cogs for each in cog.application_commands]
        rows = [row for payload in payloads for row in slash_rows(payload, language)]
        summary = current_app().plugins[plugin].summary.in_language(language)
        blocks += [f"## {plugin}", f"{summary}.", table(HEADS[language], rows)]
    if language == "en":
        offered = [each for _, found in contributions(hookspecs.cli_commands) for each in found]
        root = typer.main.get_command(_with_groups(offered))
        blocks += [TERMINAL, table(HEADS[language], terminal_rows(root, "civbot"))]
    return page(*blocks)


def slash_rows(command, language, path="/", note=""):
    def said(part, key):
        return (part.get(f"{key}_localizations") or {}).get(language, part[key])

    def option_line(option):
        name = said(option, "name")
        choices = ", ".join(said(each, "name") for each in option.get("choices", ()))
        usage = f"`{name}`" if option.get("required") else f"[`{name}`]"
        return f"{usage} {said(option, 'description')}" + (f" ({choices})" if choices else "")

    path += said(command, "name")
    note = FOR_ADMINS[language] if command.get("default_member_permissions") else note
    options = command.get("options", [])
    if options and options[0]["type"] in (OptionType.sub_command, OptionType.sub_command_group):
        for subcommand in options:
            yield from slash_rows(subcommand, language, f"{path} ", note)
    else:
        does = said(command, "description") + note
        yield f"`{path}`", does, "<br>".join(map(option_line, options))


def terminal_rows(command, path):
    def usage(parameter):
        if parameter.param_type_name == "argument":
            return parameter.name.upper()
        return parameter.opts[0] + ("" if parameter.is_flag else " …")

    if hasattr(command, "commands"):
        for name, subcommand in sorted(command.commands.items()):
            yield from terminal_rows(subcommand, f"{path} {name}")
    else:
        words = [usage(each) if each.required else f"[{usage(each)}]" for each in command.params]
        helps = [f"`{usage(each)}` {each.help}" for each in command.params if each.help]
        yield f"`{' '.join([path, *words])}`", command.help, "<br>".join(helps)
