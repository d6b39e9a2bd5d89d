"""Remembered players: choosing, naming and deleting them."""
