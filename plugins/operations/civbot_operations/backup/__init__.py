"""`civbot backup` and `civbot restore`. docs/operators/backups.md has the archive's format."""
