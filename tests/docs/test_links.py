"""The manual holds together: its links lead somewhere, and its translations keep up."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2].resolve()
DOCS = ROOT / "docs"
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(DOCS.rglob("*.md"))]
CODE = ("bench", "core", "deploy", "plugins", "tests", "webui")
CODE_BLOCK = re.compile(r"^ *```.*?^ *```$", re.DOTALL | re.MULTILINE)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def prose(page):
    return CODE_BLOCK.sub("", page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each link or picture that stays within the checkout."""
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for target in re.findall(r'(?:\]\(|src=")([^)"\s]+)', text):
        if "://" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_each_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{file}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_index_lists_every_page():
    index = DOCS / "README.md"
    assert set(DOCS.rglob("*.md")) - {file for file, _anchor in links(index)} == {index}


def test_each_page_that_the_code_names_exists():
    sources = [file for folder in CODE for file in (ROOT / folder).rglob("*") if file.is_file()]
    named = {
        page.decode()
        for file in [*sources, *ROOT.glob("*.toml"), *ROOT.glob("*.yaml")]
        if "__pycache__" not in file.parts
        for page in re.findall(rb"docs/[a-z/-]+\.md", file.read_bytes())
    }
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []


def outline(page):
    """Each section's level, and how many table rows, list items and code blocks it has."""
    text = CODE_BLOCK.sub("```", page.read_text("utf-8"))
    marks = (r"^\|", r"^(?:-|\d+\.) ", r"^ *```")
    return [
        (section.partition(" ")[0], *(len(re.findall(m, section, re.MULTILINE)) for m in marks))
        for section in re.split(r"^(?=#+ )", text, flags=re.MULTILINE)
    ]


@pytest.mark.parametrize("page", sorted((DOCS / "uk").glob("*/*.md")), ids=name_of)
def test_a_ukrainian_guide_has_the_sections_rows_and_steps_of_the_english_one(page):
    assert outline(page) == outline(DOCS / page.relative_to(DOCS / "uk"))
