"""The use-cases of a game, in the order that an evening meets them."""
