"""Discord's constants, error codes and limits. Nothing here has state."""
