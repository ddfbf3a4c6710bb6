"""What is in Discord, and what people can do there. It knows nothing of HTTP or sockets."""
