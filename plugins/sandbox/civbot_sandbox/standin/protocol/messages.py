"""A message's flags and types, and the texts of its embeds."""

from .errors import Json

SUPPRESS_EMBEDS, EPHEMERAL, LOADING = 1 << 2, 1 << 6, 1 << 7
HAS_SNAPSHOT, COMPONENTS_V2 = 1 << 14, 1 << 15
# The types of system messages.
PINNED, THREAD_CREATED, THREAD_STARTER = 6, 18, 21


def embed_texts(embed: Json) -> list[str]:
    """The texts of an embed that count towards its size, from top to bottom."""
    texts = [(embed.get("author") or {}).get("name"), embed.get("title"), embed.get("description")]
    for entry in embed.get("fields") or []:
        texts += [entry.get("name"), entry.get("value")]
    texts.append((embed.get("footer") or {}).get("text"))
    return [text for text in texts if text]
