"""What the generated pages share."""

GENERATED = {
    "en": "`make docs` writes this page from the code.",
    "uk": "Цю сторінку створює з коду команда `make docs`.",
}


def table(heads, rows):
    def line(cells):
        return "| " + " | ".join(str(cell).replace("|", "\\|") for cell in cells) + " |"

    return "\n".join(map(line, [heads, ["---"] * len(heads), *rows]))


def page(*blocks):
    return "\n\n".join(block.strip() for block in blocks) + "\n"
