"""A fifth game, made by following docs/adding-a-game.md. tests/box.py registers it."""
