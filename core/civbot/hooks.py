"""Core's recurring jobs, which are found here as a plugin's are."""

from civbot.db.copies import sweep_copies

__all__ = ["sweep_copies"]
