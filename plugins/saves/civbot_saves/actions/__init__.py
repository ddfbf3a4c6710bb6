"""The use-cases of the saves plugin."""
