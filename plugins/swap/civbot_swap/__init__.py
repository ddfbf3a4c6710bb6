"""Slot swaps by mutual request."""
