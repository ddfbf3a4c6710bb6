"""Reads save files and matches their players to seats."""
