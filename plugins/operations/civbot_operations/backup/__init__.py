"""`civbot backup` and `civbot restore`. docs/operations.md describes the archive's format."""
