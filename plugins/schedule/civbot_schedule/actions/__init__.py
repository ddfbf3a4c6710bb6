"""The use-cases of game nights and pauses."""
