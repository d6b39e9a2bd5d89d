"""The model that every game is played on: cards, a table, events, rules and a match."""
