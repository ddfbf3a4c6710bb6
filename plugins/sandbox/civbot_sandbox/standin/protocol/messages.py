"""A message's flags, and the texts of its embeds."""

from .errors import Json

EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15


def embed_texts(embed: Json) -> list[str]:
    """The texts of an embed that count towards its size, from top to bottom."""
    texts = [(embed.get("author") or {}).get("name"), embed.get("title"), embed.get("description")]
    for entry in embed.get("fields") or []:
        texts += [entry.get("name"), entry.get("value")]
    texts.append((embed.get("footer") or {}).get("text"))
    return [text for text in texts if text]
