"""A local stand-in for Discord, to try and to test the bot."""
