"""deckodds: exact draw odds for trading-card decks."""
