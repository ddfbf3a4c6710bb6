"""What admins do to webhooks, and what becomes of their messages."""
