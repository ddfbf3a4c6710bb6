"""The use-cases. Each locks the guild, changes entries, and ends with `sum_up`."""
