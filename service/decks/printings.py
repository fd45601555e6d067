"""Pokémon lists tell printings of one name apart by set and number."""

import re
from functools import lru_cache

# `Charmander OBF 26`, `Bibarel (PR-SW 188)`, `Basic {D} Energy Energy 15`, `Darkness Energy 7`.
_PRINTING = re.compile(
    r" \(?(?:(?P<id>(?:[A-Z][A-Z0-9]{1,5}(?:-[A-Z]{1,4})?|[A-Z]\d[a-z]|P-[A-Z]|(?<=Energy )Energy)\)?"
    r" [A-Z]{0,4}\d{1,3}[a-z]?)|(?<=Energy )\d{1,3})\)?(?: PH)?$"
)
_SUBTITLE = re.compile(r" \([^()]*\)$")


@lru_cache(maxsize=2_048)  # each variant of a deck has much the same names
def split_printing(name: str) -> tuple[str, str]:
    """The name by which a card counts, and its set and number if it has them."""
    found = _PRINTING.search(name)
    plain, printing = (name[: found.start()], found["id"] or "") if found else (name, "")
    return without_subtitle(plain), printing.replace(")", "")


def without_subtitle(name: str) -> str:
    """Boss's Orders (Giovanni) is Boss's Orders, in lists and for the limit on copies."""
    return _SUBTITLE.sub("", name)


def is_printing(text: str) -> bool:
    """Whether it is a set and number alone, such as `OBF 26`."""
    return split_printing(f"Card {text}") == ("Card", text)
