"""Joe's puzzle trail: puzzles set on the real rules, their solver, and how far a player has got."""
