"""The use-cases, whichever door they are asked through."""
