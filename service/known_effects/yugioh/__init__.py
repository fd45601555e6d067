"""Yu-Gi-Oh!'s searches, read from their rules text."""

from service.known_effects.yugioh.ways import like_a_number_in_the_extra_deck, searches

__all__ = ["like_a_number_in_the_extra_deck", "searches"]
