"""People at a match: the line-up, the referee, privacy, scenarios and progress."""
