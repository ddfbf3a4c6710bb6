"""The league's site: server, Discord login, layout and settings."""
