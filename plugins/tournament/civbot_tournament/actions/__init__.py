"""What can be done to a tournament, and what it does by itself."""
