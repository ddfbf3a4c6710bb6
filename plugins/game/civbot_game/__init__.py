"""Lobbies, bans, seats, nations and results."""
