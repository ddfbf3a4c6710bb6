"""Deals each seat a hand of nations."""
