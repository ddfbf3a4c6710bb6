"""The draft's use-cases."""
