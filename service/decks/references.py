"""The places where a deck refers to its own names: finding the names there, and replacing them."""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from service.conditions.grammar import SELECTOR, name_as_written
from service.conditions.tokens import Tokens
from service.decks.facts import tag_named
from service.decks.spec import DeckSpec
from service.names import fold

# By folded old name: the names that take its place, or none for a card that left. Any other name stays.
Successors = Mapping[str, list[str]]

_NAME_LISTS = ("only", "not_with")  # the fields of an effect or a step, by what they hold
_INNER_PARTS = ("steps", "else", "or")
_CONDITIONS = ("needs", "tapped")


class Mention(NamedTuple):
    name: str
    start: int
    end: int
    inside: tuple[str, ...]  # the forms around it, such as "cards"
    is_number: bool  # as in `total(cost)` and `cards(cost <= 2)`


def mentions(condition: str) -> Iterator[Mention]:
    """The names in a condition, a selector or an entry of `prefer`."""
    tokens, last = Tokens(condition), ""
    forms: list[str] = []
    while tokens.kind != "end":
        kind, start, text, after = tokens.kind, tokens.position, tokens.text, tokens.kind_after
        is_count = last in ("sign", "by", "in", "..") or after in ("word", "quoted")  # `distinct(2 a, b)`
        if kind in ("word", "quoted") and after != "(" and not is_count and forms[-1:] != ["sources"]:
            is_number = "total" in forms or ("cards" in forms and after in ("sign", "in"))
            yield Mention(tokens.name(), start, start + len(text), tuple(forms), is_number)
        else:
            tokens.take()
        if kind == "(":
            forms.append(last)
        elif kind == ")":
            del forms[-1:]
        last = text.lower() if kind == "word" and after == "(" else kind


def listed_names(spec: DeckSpec) -> list[str]:
    """What its groups and effects name outside any condition. A selector counts as one name."""
    effects = spec.get("effects", {})
    in_groups = [name for group in spec.get("groups", {}).values() if isinstance(group, list) for name in group]
    in_effects = [name for part in _parts(effects.values()) for field in _NAME_LISTS for name in part.get(field, ())]
    return [*in_groups, *effects, *in_effects]


def binding_conditions(spec: DeckSpec) -> list[str]:
    """Its selectors and its effects' conditions. A deck is refused if one of these names a card that it lacks."""
    parts = _parts(spec.get("effects", {}).values())
    return [
        *(group for group in spec.get("groups", {}).values() if isinstance(group, str)),
        *filter(SELECTOR.match, listed_names(spec)),
        *(part[field] for part in parts for field in _CONDITIONS if isinstance(part.get(field), str)),
    ]


def goals_and_plan(spec: DeckSpec) -> list[str]:
    plan = spec.get("plan", {})
    return [*spec.get("goals", {}).values(), *plan.get("keep", ()), *plan.get("prefer", ())]


def _parts(parts: Iterable[Mapping[str, Any]]) -> Iterator[Mapping[str, Any]]:
    for part in parts:
        yield part
        for field in _INNER_PARTS:
            yield from _parts(part.get(field, ()))


def unique(names: Iterable[str]) -> list[str]:
    spellings: dict[str, str] = {}
    for name in names:
        spellings.setdefault(fold(name), name)
    return list(spellings.values())


@dataclass(frozen=True)
class Renaming:
    successors: Successors
    tags: Container[str] = ()  # of the deck's cards. Inside `cards(...)` a tag wins over the deck's own name

    def heirs(self, name: str) -> list[str]:
        return self.successors.get(fold(name), [self.condition(name) if SELECTOR.match(name) else name])

    def names(self, names: Iterable[str]) -> list[str]:
        lists = dict.fromkeys(tuple(self.heirs(name)) for name in names)  # many printings may have the same heirs
        return unique(heir for heirs in lists for heir in heirs)

    def keys(self, entries: Mapping[str, Any]) -> dict[str, Any]:
        """A card's own entry beats one that it would inherit."""
        heirs = {name: self.heirs(name) for name in entries}
        taken = {fold(name) for name in entries if fold(name) in map(fold, heirs[name])}
        result = {}
        for name, entry in entries.items():
            for heir in heirs[name]:
                if fold(heir) == fold(name) or fold(heir) not in taken:
                    taken.add(fold(heir))
                    result[heir] = entry
        return result

    def condition(self, text: str) -> str:
        """A name stays as it is unless exactly one takes its place."""
        for mention in reversed(list(mentions(text))):
            heirs = self.successors.get(fold(mention.name), [])
            is_tag = "cards" in mention.inside and tag_named(mention.name, self.tags)
            if len(heirs) == 1 and not (mention.is_number or is_tag):
                is_selector = SELECTOR.match(heirs[0]) and "castable" not in mention.inside
                written = heirs[0] if is_selector else name_as_written(heirs[0])
                text = text[: mention.start] + written + text[mention.end :]
        return text

    def groups(self, groups: Mapping[str, Any]) -> dict[str, Any]:
        """Their members and selectors. The groups keep their own names."""
        return {name: self._value(group) for name, group in groups.items()}

    def effects(self, effects: Mapping[str, Any]) -> dict[str, Any]:
        return {name: self._part(effect) for name, effect in self.keys(effects).items()}

    def deck(self, spec: DeckSpec) -> DeckSpec:
        """Whatever refers to a shuffled card, a group or a goal. `facts` are left, since they cover zones too."""
        result: dict[str, Any] = dict(spec)
        for field in result.keys() & {"groups", "list_groups", "goals"}:
            result[field] = self.groups(result[field])
        if "effects" in result:
            result["effects"] = self.effects(result["effects"])
        if plan := result.get("plan"):
            texts = {field: list(map(self.condition, plan[field])) for field in plan.keys() & {"keep", "prefer"}}
            result["plan"] = plan | texts
        if openers := result.get("rules", {}).get("must_open"):
            # With none left the rule would be lifted, so the names stay and get their warning.
            result["rules"] = result["rules"] | {"must_open": self.names(openers) or openers}
        return cast(DeckSpec, result)

    def _value(self, value: Any) -> Any:
        if isinstance(value, list):
            return self.names(value)
        return self.condition(value) if isinstance(value, str) else value

    def _part(self, part: Mapping[str, Any]) -> dict[str, Any]:
        """An effect or a step. An `only` may become empty, and then no card fits: without it, any would."""
        result = dict(part)
        for field in part.keys() & {*_NAME_LISTS, *_CONDITIONS}:
            result[field] = self._value(part[field])
        for field in part.keys() & _INNER_PARTS:
            result[field] = [self._part(inner) for inner in part[field]]
        return result
