"""Finding, ordering and switching plugins, and running their hooks."""
