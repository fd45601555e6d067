"""Users, keys and decks in SQLite or PostgreSQL. Every deck query takes who is asking."""
