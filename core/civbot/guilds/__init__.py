"""What belongs to a guild: its members, its settings, and what its admins do."""
