"""The client: its gateway sessions, its HTTP requests and the events that it hears."""
