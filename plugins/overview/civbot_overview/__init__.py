"""The site's overview and game pages."""
