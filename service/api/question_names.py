"""Finds and replaces the names of cards, groups and goals in a question, as it was posted.

A batch may hold questions that are wrong, so nothing here assumes that a field has its proper type.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from service.conditions.grammar import SELECTOR
from service.decks.references import Mention, Renaming, mentions
from service.limits import CONDITION_LENGTH
from service.names import fold

# Fields by what they hold, in a question or in a part of one: a column, an aim, an effect, a variant's `deck`.
NAMES = {"group", "trade", "vary", "only", "not_with", "must_open"}
CONDITIONS = {"when", "given", "keep", "prefer", "needs", "tapped"}
BY_NAME = {"hand", "removed", "drawn", "min", "max", "cards", "facts", "effects", "groups", "goals"}
PARTS = {"questions", "columns", "aims", "variants", "deck", "plan", "rules", "steps", "else", "or"}


class _Walk(NamedTuple):
    """Copies a question, passing each name and each condition through a function."""

    on_name: Callable[[str], str]
    on_condition: Callable[[str], str]

    def part(self, part: Any) -> Any:
        if isinstance(part, list):
            return [self.part(each) for each in part]
        return {field: self._field(field, value) for field, value in part.items()} if isinstance(part, dict) else part

    def _field(self, field: str, value: Any) -> Any:
        if field in NAMES or field in CONDITIONS:
            return self._texts(value, field in CONDITIONS)
        if field in BY_NAME and isinstance(value, dict):
            return {self._texts(name): self._entry(field, entry) for name, entry in value.items()}
        return self.part(value) if field in PARTS else value

    def _entry(self, field: str, entry: Any) -> Any:
        if field in ("groups", "goals"):
            return self._texts(entry, field == "goals")
        return self.part(entry) if field == "effects" else entry

    def _texts(self, value: Any, is_condition: bool = False) -> Any:
        if isinstance(value, list):
            return [self._texts(each, is_condition) for each in value]
        if not isinstance(value, str) or len(value) > CONDITION_LENGTH:
            return value
        return self.on_condition(value) if is_condition or SELECTOR.match(value) else self.on_name(value)


def renamed(question: dict[str, Any], renaming: Renaming) -> dict[str, Any]:
    """Each name in `renaming` must have one successor."""
    result: dict[str, Any] = _Walk(lambda name: renaming.heirs(name)[0], renaming.condition).part(question)
    return result


class Use(NamedTuple):
    name: str
    in_selector: bool
    is_defined_here: bool  # by the question's own `groups` or `goals`, and so not by the deck


def uses(question: dict[str, Any], defined: frozenset[str] = frozenset()) -> list[Use]:
    """Every place where the question has a name. `defined` are the folded names that its batch defines."""
    own = [names for field in ("groups", "goals") if isinstance(names := question.get(field), dict)]
    defined = defined.union(*(map(fold, names) for names in own))
    found: list[Mention] = []

    def note_name(name: str) -> str:
        found.append(Mention(name, 0, len(name), (), False))
        return name

    def note_condition(text: str) -> str:
        found.extend(mentions(text))
        return text

    _Walk(note_name, note_condition).part({**question, "questions": None})
    result = [
        Use(each.name, "cards" in each.inside, fold(each.name) in defined) for each in found if not each.is_number
    ]
    items = question.get("questions")
    if isinstance(items, list):
        result += [use for item in items if isinstance(item, dict) for use in uses(item, defined)]
    return result
