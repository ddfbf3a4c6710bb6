"""The catalogues and the Ukrainian guides keep to the glossary."""

import re
from collections import defaultdict
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

ROOT = Path(__file__).parents[2]
GLOSSARY = (ROOT / "docs/glossary.md").read_text()
CATALOGUES = [
    path
    for folder in (".", "plugins/*/*", "webui/*")
    for path in sorted(ROOT.glob(f"{folder}/locales/uk/LC_MESSAGES/*.po"))
]
GUIDES = sorted(ROOT.glob("docs/uk/**/*.md"))

ROWS = [line.split("|")[1:-1] for line in GLOSSARY.splitlines() if line.startswith("|")]
VARIANTS = [word for row in ROWS if len(row) == 4 for word in re.findall("`(.+?)`", row[2])]
KEPT_LABELS = re.findall("«(.+?)»", GLOSSARY.partition("These labels keep a rejected word")[2])
REJECTED = re.compile(
    "|".join(rf"\b{re.escape(word)}\b".replace(r"\*", r"\w*") for word in VARIANTS), re.IGNORECASE
)
STYLE = re.compile(
    r"\w[\u2019\u02bc`]\w"  # another apostrophe
    r"|[“”„]"
    r"|\b(?:[Тт]и|[Тт]ебе|[Тт]обі|[Тт]вій|[Тт]во[яєї]\w*)\b"
    r"|[а-яіїє,] Ва(?:с|м|ш\w*)\b|[а-яіїє,] Ви\b"
    r"|\b[Яя] (?:не )?\w+(?:[аиіуя]в|ла|шов)\b"  # the bot has no gender
)
NAME = r"\**\{(?:player|players|names|nation|leaving|joining|rival|loser|sender|game)\}"
BENT_NAME = re.compile(
    rf"\b(?:замість|для|від|до|без|проти|після|у|в|з|із|за|над|про) {NAME}"
    rf"|{NAME}\** (?:не )?\w+(?:[аиіуя]в|ла|шов)\b",
    re.IGNORECASE,
)
# An English word, the Ukrainian one that belongs to another, and that other.
CONFUSED = [
    ("seat|slot", "місц", "place|tie"),
    ("place", "слот", "seat|slot"),
    ("download", "завантаж", r"upload|\bload"),
    ("closed", "завершен", "finish|ended"),
    ("finished", "закрит", "close"),
]


def entries(path):
    """Each translation, with its context and its English."""
    with path.open("rb") as file:
        for message in filter(lambda message: message.id, read_po(file)):
            english = message.id[-1] if message.pluralizable else message.id
            forms = message.string if message.pluralizable else [message.string]
            yield message.context, english, "\n".join(forms)


def slips(text):
    text = " ".join(text.split())
    for label in KEPT_LABELS:
        text = text.replace(label, "")
    prose = re.sub(r"`[^`]*`", "`…`", text)
    return REJECTED.findall(text) + STYLE.findall(prose)


def confusions(english, ukrainian):
    return [
        wrong
        for word, wrong, owner in CONFUSED
        if re.search(rf"\b(?:{word})", english.lower())
        and wrong in ukrainian.lower()
        and not re.search(owner, english.lower())
    ]


def faults(english, ukrainian):
    return slips(ukrainian) + BENT_NAME.findall(ukrainian) + confusions(english, ukrainian)


@pytest.mark.parametrize(
    ("english", "ukrainian"),
    [
        ("Host", "Хост"),
        ("In the thread", "У гілці"),
        ("Account", "Обліковий\nзапис"),
        ("Name", "Ім\u2019я"),
        ("Your turn", "Твій хід"),
        ("I could not", "Я не знайшов"),
        ("in place of {names}", "замість {names}"),
        ("{player} won", "**{player}** виграла"),
        ("The seat is yours.", "Місце ваше."),
        ("Download", "Завантажити"),
    ],
)
def test_each_kind_of_fault_is_noticed(english, ukrainian):
    assert faults(english, ukrainian)


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_a_catalogue_keeps_to_the_glossary(path):
    found = {text: faults(english, text) for _context, english, text in entries(path)}
    assert {text: wrong for text, wrong in found.items() if wrong} == {}


@pytest.mark.parametrize("path", GUIDES, ids=lambda path: str(path.relative_to(ROOT)))
def test_a_guide_keeps_to_the_glossary(path):
    assert slips(path.read_text()) == []


def test_one_english_text_has_one_translation():
    translations = defaultdict(dict)
    for path in CATALOGUES:
        for context, english, text in entries(path):
            translations[context, english][text] = path.stem
    assert {"core", "game", "webui"} <= {path.stem for path in CATALOGUES}
    assert {key: texts for key, texts in translations.items() if len(texts) > 1} == {}
