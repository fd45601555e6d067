"""The engine: decks and questions in, exact chances out. It knows nothing of HTTP or SQL."""
