"""The reference of settings: keys and defaults from the models, prose from `config.toml`."""

import json
import re
from itertools import groupby
from pathlib import Path

from pydantic import BaseModel, SecretStr

from civbot import Config, current_app, declared_settings
from civbot.i18n import speaking
from tests.docs.markdown import GENERATED, page, table

SHIPPED = Path(__file__).parents[2] / "config.toml"
# The page has to come out the same everywhere.
BY_MACHINE = {"plugins.saves.workers"}

INTRODUCTION = {
    "en": """
# Settings

[Українською](uk/settings.md)

Admins choose [their server's settings](#for-each-server), and whoever runs the bot
[configures the installation](#configtoml).
""",
    "uk": """
# Налаштування

[In English](../settings.md)

Налаштування сервера обирають його адміністратори. Ключі `config.toml`, спільні для всіх серверів,
описано [англійською](../settings.md#configtoml).
""",
}
PER_SERVER = {
    "en": """
## For each server

Use `/settings show`, `/settings set` and `/settings reset`, or the site's `/settings`. The pages on
[ratings](players/ratings.md#the-formula) and [careers](players/career.md#rates) explain their
numbers.
""",
    "uk": """
## Для кожного сервера

Скористайтеся командами `/налаштування показати`, `змінити` й `скинути` або сторінкою `/settings` на
сайті. Числа рейтингу й кар'єри пояснено на сторінках [Рейтинг](players/ratings.md#формула) і
[Кар'єра](players/career.md#ставки).
""",
}
HEADS = {
    "en": ("Key", "Meaning", "Default", "Values"),
    "uk": ("Ключ", "Що означає", "Типово", "Значення"),
}
WORDS = {
    "en": {
        "none": "none",
        "role": "a role",
        "channel": "a channel",
        "range": "{} to {}",
        "zone": "a zone such as Europe/Kyiv, or its city",
    },
    "uk": {
        "none": "немає",
        "role": "роль",
        "channel": "канал",
        "range": "від {} до {}",
        "zone": "пояс на кшталт Europe/Kyiv або його місто",
    },
}
CONFIGURATION = """
## config.toml

[`config.toml`](../config.toml) is read at start from the current folder, or from the path in
`CIVBOT_CONFIG`, and the defaults work without it. The environment overrides any key: write
`CIVBOT_` and the key in capitals, with `__` for each dot, as in `CIVBOT_PLUGINS__WEBUI__PORT`.

A file `.env` beside `config.toml` holds the same variables, one `KEY=value` a line. It overrides
`config.toml`, and the environment overrides it. A `$` in a value is text, and a value with ` #` in
it needs quotes. Keep secrets there or in the environment; they are struck out of the log.

Every installed plugin is loaded, and one that the file names must be installed. To leave a plugin
out, with all that require it, set `plugins.NAME.load` to `false`.
"""


def settings_page(language):
    with speaking(language):
        rows = [server_row(each, WORDS[language]) for each in declared_settings().values()]
        blocks = [INTRODUCTION[language], GENERATED[language], PER_SERVER[language]]
        blocks.append(table(HEADS[language], rows))
    if language == "en":
        blocks += [CONFIGURATION, table(("Key", "Default", "Meaning"), config_rows())]
    return page(*blocks)


def server_row(setting, words):
    if setting.choices:
        default = setting.choices.get(str(setting.default).lower(), setting.default)
        is_zone = setting.key == "core.time_zone"  # there are hundreds
        values = words["zone"] if is_zone else ", ".join(map(str, setting.choices.values()))
    else:
        default = words["none"] if setting.default is None else setting.default
        is_bounded = None not in (setting.minimum, setting.maximum)
        limits = words["range"].format(setting.minimum, setting.maximum) if is_bounded else ""
        values = words.get(setting.kind, limits)
    return f"`{setting.key}`", setting.label, default, values


def config_rows():
    """Keys that share a comment in the file share a row."""
    comments = shipped_comments()
    defaults = dict(config_keys(Config(), ""))
    for name, plugin in current_app().plugins.items():
        if name != "core":
            defaults |= config_keys(plugin.config, f"plugins.{name}.")
    undescribed = defaults.keys() - comments.keys()
    assert not undescribed, f"Describe these in config.toml: {sorted(undescribed)}"
    for comment, group in groupby((key for key in comments if key in defaults), comments.get):
        keys = list(group)
        shown = ("by the machine" if key in BY_MACHINE else as_toml(defaults[key]) for key in keys)
        yield "<br>".join(f"`{key}`" for key in keys), "<br>".join(shown), comment


def config_keys(section, prefix):
    for name, value in section:
        if isinstance(value, BaseModel):
            yield from config_keys(value, f"{prefix}{name}.")
        elif name not in ("plugins", "load"):
            yield prefix + name, value


def as_toml(value):
    value = value.get_secret_value() if isinstance(value, SecretStr) else value
    return "none" if value in (None, "", []) else f"`{json.dumps(value, default=str)}`"


def shipped_comments():
    """Each key's paragraph in the file. A secret has no example, and is named by its variable."""
    comments, section = {}, ""
    for paragraph in SHIPPED.read_text("utf-8").split("\n\n")[1:]:
        if header := re.match(r"\[(.+)\]", paragraph):
            section = f"{header[1]}."
        examples = re.findall(r"^# (\w+) = ", paragraph, re.MULTILINE)
        text = " ".join(re.findall(r"^# (?!\w+ = )(.+)", paragraph, re.MULTILINE))
        secrets = [name.lower().replace("__", ".") for name in re.findall(r"CIVBOT_(\w+)", text)]
        text = re.sub(r"CIVBOT_\w+", r"`\g<0>`", text)
        text = re.sub(r"docs/(\S+\.md)", r"[\1](\1)", text)
        comments |= dict.fromkeys([section + name for name in examples] or secrets, text)
    return comments
