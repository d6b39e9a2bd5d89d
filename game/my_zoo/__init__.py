"""A player's own zoo: what it can hold, and how its animals spend their day."""
