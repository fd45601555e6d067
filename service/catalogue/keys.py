"""The forms under which names and ids are stored and looked up. Changing one needs the cards loaded again."""

import re
import unicodedata

from service.names import fold

# These marks tell cards apart: Nidoran♀ and Nidoran♂, Unown ! and Unown ?.
_IGNORED = re.compile(r"[^\w♀♂☆◇!?]|_")
_LEADING_ZEROS = re.compile(r"(?<![0-9])0+(?=[0-9])")

FORMAT_KEY = "legal in "  # and a format's name. No name's key has a space between letters


def name_key(name: str) -> str:
    """Without case, accents, spaces or punctuation, in which lists and sources differ."""
    folded = fold(name)
    plain = folded if folded.isascii() else unicodedata.normalize("NFKD", folded).replace("æ", "ae").replace("★", "☆")
    return _IGNORED.sub("", plain) or folded


def id_key(card_id: str) -> str:
    """`SVI 001` is `svi 1`. No name's key has this form."""
    return "#" + _LEADING_ZEROS.sub("", fold(card_id))
