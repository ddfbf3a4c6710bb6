"""What goes with each interaction, delivery or request: its context, failures and counters."""
