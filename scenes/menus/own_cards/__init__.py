"""Our own cards: where a family enters the decks that it has."""
