"""The small phrases of rules text: kinds of card, what a player controls, mana, and searches.

Each function gives None for a phrase that the facts cannot say.
"""

import re
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

from service import limits
from service.decks.facts import in_order

LAND_TYPES = {"plains": "W", "island": "U", "swamp": "B", "mountain": "R", "forest": "G"}
NUMBERS = {"a": 1, "an": 1, "another": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
NUMBER = "|".join(NUMBERS)
ANY_COLOUR = "WUBRG"
_OF_LANDS = {"land", *LAND_TYPES, "gate", "desert", "cave", "town", "locus", "sphere", "lair"}
_OR = re.compile(r",? (?:and/or|or|and) |, ")


class Setting(NamedTuple):
    """What some cards need to know of their deck."""

    colours: str = ANY_COLOUR  # of its mana costs
    identity: str = ANY_COLOUR  # of its commanders
    creature_type: str = ""  # its commonest
    many_opponents: bool = False


def _singular(word: str) -> str:
    return word if word in ("plains", "locus", "colorless") else word.replace("elves", "elf").removesuffix("s")


def kind_of_card(phrase: str) -> str | None:
    """'basic Forests' as `cards(basic and forest)`, and 'Swamp' as `swamp`."""
    words = [
        _singular(word) for word in phrase.lower().split() if _singular(word) not in ("card", "spell", "permanent")
    ]
    if not 0 < len(words) <= 3 or not all(
        word.isalpha() and word not in ("with", "from", "of", "your") for word in words
    ):
        return None
    tests = [f"not {word[3:]}" if word.startswith("non") else word for word in words]
    return tests[0] if tests == words[:1] else f"cards({' and '.join(tests)})"


def kinds_of_card(phrase: str) -> list[str] | None:
    """Of 'a basic Island, Mountain, or Plains card', where the first word goes for all three."""
    parts = [re.sub("^an? ", "", part) for part in _OR.split(phrase)]
    if parts[0].startswith("basic ") and parts[0].split()[1].lower() in LAND_TYPES:
        parts = [part if part.startswith("basic ") else f"basic {part}" for part in parts]
    kinds = list(map(kind_of_card, parts))
    return list(filter(None, kinds)) if all(kinds) else None


def controlled(phrase: str, own_tags: tuple[str, ...] = ()) -> str | None:
    """What follows 'you control', as a condition on the other cards. `own_tags` count if the card itself does."""
    if named := re.fullmatch(r"an? (Urza's [\w-]+) and an? (Urza's [\w-]+)", phrase):
        return " and ".join(f'"{name.replace("-", " ")}"' for name in named.groups())
    found = re.fullmatch(rf"({NUMBER})(?: or (more|fewer))?( other)? (.+)", phrase)
    if not found or not (kinds := kinds_of_card(found[4])):
        return None
    counts_itself = not found[3] and found[1] != "another" and any(kind in own_tags for kind in kinds)
    return f"{' + '.join(kinds)} {'<=' if found[2] == 'fewer' else '>='} {max(0, NUMBERS[found[1]] - counts_itself)}"


class Mana(NamedTuple):
    entries: tuple[str, ...]
    needs: str | None = None


def mana_made(phrase: str, setting: Setting, own_tags: tuple[str, ...]) -> list[Mana] | None:
    """What follows 'Add', as the options that the player has."""
    options = [tuple(re.findall("[WUBRGC]", option)) for option in _OR.split(phrase)]
    if re.fullmatch(r"(?:\{[WUBRGC]\}|,? or |, )+", phrase):
        colours, amount = in_order("".join(map("".join, options))), len(options[0])
        every_mixture = {tuple(sorted(each)) for each in combinations_with_replacement(colours, amount)}
        return (
            [Mana((colours,) * amount)]
            if {tuple(sorted(each)) for each in options} == every_mixture
            else list(map(Mana, options))
        )
    if each := re.fullmatch(r"\{([WUBRGC])\} for each (.+?) (?:you control|on the battlefield)", phrase):
        kind = kind_of_card(each[2])
        itself = kind in own_tags
        return [Mana((each[1],) * mana, f"{kind} >= {mana - itself}") for mana in range(1, 6)] if kind else None
    found = re.fullmatch(rf"(?:\{{([WUBRG])\}} or )?({NUMBER}) mana (?:of|in) (.+)", phrase)
    if not found:
        return None
    fixed, amount, which = found[1] or "", NUMBERS[found[2]], found[3]
    if re.fullmatch("any color|any combination of colors", which):
        return [Mana((ANY_COLOUR,) * amount)]
    if which.startswith("any combination of {"):
        return [Mana((in_order(which),) * amount)]
    if re.fullmatch("any one color|the chosen color|that color", which):
        return [Mana((in_order(fixed + colour),) * amount) for colour in setting.colours if colour != fixed] or [
            Mana((fixed,))
        ]
    if "commander's color identity" in which:
        return [Mana((setting.identity,) * amount)] if setting.identity else []
    if borrowed := re.fullmatch("any (color|type) that a land you control could produce", which):
        colours = ANY_COLOUR + "C" * (borrowed[1] == "type")
        return [Mana((colour,), f"cards(sources({colour}) and not fetch and not borrower)") for colour in colours]
    return None


_SEARCH = re.compile(
    rf"search your library for (?:up to (?P<count>{NUMBER}) |(?=an? ))(?P<what>.+?) cards?"
    r"(?P<alike> that share a land type)?,? "
    r"(?:(?:and )?reveal (?:it|them|th\w+ cards?),? )?(?:and |then )?put (?:it|them|th\w+ cards?|(?P<one>one)) "
    r"(?:onto the battlefield(?P<tapped> tapped)?(?P<rest> and the other into your hand)?|(?P<hand>into your hand))",
    re.IGNORECASE,
)


def searches(text: str) -> list[list[dict[str, Any]]] | None:
    """The `finds` of a text that begins with a search for lands. There are several where the player picks a type."""
    found = _SEARCH.match(text)
    if not found:
        return None
    wanted = [kinds_of_card(part) for part in found["what"].split(" card and ")] * NUMBERS[found["count"] or "a"]
    lands = [
        [kind for kind in kinds or () if _OF_LANDS.intersection(re.findall(r"(?<!not )\b\w+", kind))]
        for kinds in wanted
    ]
    if not all(lands) or len(lands) > limits.SEARCHES:
        return None
    how: dict[str, Any] = {"to": "hand"} if found["hand"] else {"tapped": True} if found["tapped"] else {}
    if (untaps := re.search(r"Then if you control (.+?), untap that land", text)) and (
        needs := controlled(untaps[1], ("land",))
    ):
        how = {"untapped_if": needs}
    options = [[[f"cards(basic and {kind})"]] * len(lands) for kind in LAND_TYPES] if found["alike"] else [lands]
    return [
        [{"only": only} | ({"to": "hand"} if at and found["rest"] else how) for at, only in enumerate(option)]
        for option in options
    ]


def spendable_on(phrase: str, setting: Setting) -> list[str] | None:
    """What follows 'Spend this mana only to cast'."""
    phrase = re.sub(r", and that spell .*| (?:or|and) (?:to )?activate .*", "", phrase)
    if typed := re.fullmatch(r"(?:an? )?(.*?) ?spells? of the chosen type", phrase):
        phrase = f"{typed[1]} {setting.creature_type or 'creature'}"
    return kinds_of_card(phrase)
