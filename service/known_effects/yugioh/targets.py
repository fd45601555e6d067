"""Which of a deck's cards a search means by '1 Level 4 or lower "Ember" monster'. Any doubt leaves it unread."""

import operator
import re
from collections.abc import Callable

from service.decks.facts import Facts

Fits = Callable[[Facts], bool]

# Names are taken out of the text first, so that no word or comma in one is read as a rule.
_NAME = re.compile(r'"((?:[^"]|(?<= - )"[^"]*")+)"')
_HELD_NAME = r"<(\d+)>"
_WORD = rf"(?:{_HELD_NAME}|Winged Beast|Sea Serpent|[A-Z][A-Za-z-]+)"
_KIND = re.compile(
    r"(?:Level (?P<level>\d+)(?: or (?P<level_or>lower|higher))? )?"
    r"(?P<words>(?:.+? )??)(?P<noun>[Mm]onster|card|Tuner|Spell/Trap|Spell|Trap)s?(?: Cards?)?"
    r"(?: with (?P<points>\d+)(?: or (?P<points_or>less|more))? (?P<stat>ATK|DEF))?"
    r"(?: that mentions (?P<mentions><\d+>|it|any of those cards))?(?: \(except (?P<but><\d+>)\))?"
)
_OR = re.compile(r",? (?:or|OR|and/or) 1 |(?:(?<=onster)|(?<=card)),? or ")
_SIGNS = {None: operator.eq, "lower": operator.le, "less": operator.le, "higher": operator.ge, "more": operator.ge}
_PROPERTIES = ("Normal", "Continuous", "Field", "Equip", "Quick-Play", "Ritual", "Counter")


class Text:
    """A card's rules, with each quoted name as `<0>`, `<1>` and so on."""

    def __init__(self, text: str, tags: frozenset[str]) -> None:
        text = re.sub(_HELD_NAME, "", text)
        self.names, self._tags = _NAME.findall(text), tags
        self.rules = _NAME.sub(lambda name: f"<{self.names.index(name[1])}>", text)

    def written(self, phrase: str) -> str:
        return re.sub(_HELD_NAME, lambda name: self.names[int(name[1])], phrase)

    def named(self, phrase: str) -> list[str]:
        return [self.names[int(number)] for number in re.findall(_HELD_NAME, phrase)]

    def target(self, phrase: str) -> Fits | None:
        choices: list[Fits | None] = []
        earlier: list[str] = []
        for part in _OR.split(phrase.strip(", ")):
            if re.fullmatch(r"<\d+>(?:(?:,| or|, or) <\d+>)*", part):
                earlier = self.named(part)
                choices.append(_is_one_of(earlier))
            else:
                choices.append(self._kind(part, earlier))
        read = list(filter(None, choices))
        return (lambda card: any(fits(card) for fits in read)) if len(read) == len(choices) else None

    def _kind(self, phrase: str, earlier: list[str]) -> Fits | None:
        found = _KIND.fullmatch(phrase)
        if not found:
            return None
        words, nouns = found["words"].replace("-Type", ""), found["noun"].lower().split("/")
        if not re.fullmatch(rf"(?:{_WORD}(?: or {_WORD})? )*", words):
            return None
        tests: list[Fits | None] = [] if nouns == ["card"] else [_has_tag(nouns)]
        for word in re.finditer(rf"{_WORD}(?: or {_WORD})?", words):
            tests.append(self._word(word[0], nouns))
        for number, value, sign in (("level", "level", "level_or"), (found["stat"], "points", "points_or")):
            tests += [_has_number(number.lower(), found[sign], int(found[value]))] if found[value] else []
        if found["mentions"]:
            quoted = [f'"{name}"' for name in self.named(found["mentions"]) or earlier]
            tests.append(_mentions(quoted) if quoted else None)
        read, but = list(filter(None, tests)), self.named(found["but"] or "")
        return (lambda card: card.name not in but and all(fits(card) for fits in read)) if all(tests) else None

    def _word(self, word: str, nouns: list[str]) -> Fits | None:
        if series := self.named(word):
            return _in_series(series) if len(series) == len(word.split(" or ")) else None
        tags = [
            f"{each.lower()} {noun}" if each in _PROPERTIES and noun in ("spell", "trap") else each.lower()
            for each in word.split(" or ")
            for noun in nouns
        ]
        return _has_tag(tags) if self._tags.intersection(tags) else None


def _is_one_of(names: list[str]) -> Fits:
    return lambda card: card.name in names


def _has_tag(tags: list[str]) -> Fits:
    return lambda card: any(tag in card.tags for tag in tags)


def _has_number(number: str, sign: str | None, value: int) -> Fits:
    return lambda card: number in card.numbers and _SIGNS[sign](card.numbers[number], value)


def _mentions(quoted: list[str]) -> Fits:
    """To mention a card is to name it. The same words before "monster" or "card" name a series instead."""
    pattern = re.compile(f"(?:{'|'.join(map(re.escape, quoted))})(?! (?:[A-Z][a-z]+ )?(?:[Mm]onster|card|Spell|Trap))")
    return lambda card: bool(pattern.search(card.text))


def _in_series(series: list[str]) -> Fits:
    """By the name, and never by a tag: a Toon card need not be of the type Toon."""

    def fits(card: Facts) -> bool:
        said = re.search(r"This card(?:'s name)? is (not|always) treated as ([^)]*)", card.text)
        return any(said[1] == "always" if said and f'"{name}"' in said[2] else name in card.name for name in series)

    return fits
