"""The use-cases of presets."""
