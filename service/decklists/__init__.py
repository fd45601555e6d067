"""Decklists as people have them: bytes in, a deck out, and a deck back to text."""

from service.decklists.export import write_decklist
from service.decklists.reading import Reading, read_decklist

__all__ = ["Reading", "read_decklist", "write_decklist"]
