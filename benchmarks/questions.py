"""The questions. Each is asked of many slightly different decks, as a deck being edited would be."""

import random
from collections.abc import Callable
from typing import NamedTuple

ALTERNATIVES = ["ab", "cd", "ef", "agh", "bi", "cej"]


class Question(NamedTuple):
    size: int
    groups: dict[str, int]
    when: str
    draws: range
    met: Callable  # the condition again, for the peers: over counts, or NumPy arrays of counts
    enough: dict[str, int]  # more cards of a group than this change nothing

    def decks(self, count):
        """No two alike, so that no result cache can answer."""
        rng, found = random.Random(self.when), {}
        while len(found) < count:
            groups = dict(self.groups)
            for name in rng.sample(list(groups), min(2, len(groups))):
                groups[name] += rng.choice([0, 1, 2])
            size = self.size + rng.randrange(count // 2 + 2)
            found[size, *groups.values()] = (size, groups)
        return list(found.values())


def _any_alternative(*counts):
    held, met = dict(zip("abcdefghij", counts, strict=True)), False
    for alternative in ALTERNATIVES:
        whole = True
        for name in alternative:
            whole = whole & (held[name] > 0)
        met = met | whole
    return met


def _one_of_each(*counts):
    met = True
    for count in counts:
        met = met & (count > 0)
    return met


QUESTIONS = {
    "a": Question(60, {"a": 4}, "a", range(7, 8), _one_of_each, {}),
    "b": Question(
        60,
        {"a": 4, "b": 4, "c": 24},
        "a and b and c >= 2",
        range(7, 18),
        lambda a, b, c: (a > 0) & (b > 0) & (c > 1),
        {"c": 2},
    ),
    "c": Question(
        40,
        dict(zip("abcdefghij", [3, 3, 3, 3, 3, 3, 2, 2, 2, 1], strict=True)),
        " or ".join(" and ".join(alternative) for alternative in ALTERNATIVES),
        range(5, 6),
        _any_alternative,
        {},
    ),
    "d": Question(
        99,
        dict(zip("abcdefgh", [10, 10, 8, 8, 6, 5, 4, 3], strict=True)),
        " and ".join("abcdefgh"),
        range(20, 21),
        _one_of_each,
        {},
    ),
}

MULLIGAN_QUESTION = Question(
    60,
    {"a": 4, "b": 7, "c": 8, "lands": 23},
    "(a and b or c >= 2) and lands >= 3",
    range(3, 4),  # by turn 4, going first
    lambda a, b, c, lands: (((a > 0) & (b > 0)) | (c > 1)) & (lands > 2),
    {},
)


def as_request(question, size, groups):
    """The kind and the body that ask this of the API."""
    deck = {"size": size, "groups": groups}
    if len(question.draws) == 1:
        return "combo", {"deck": deck, "when": question.when, "draws": question.draws[0]}
    deck["rules"] = {"hand": question.draws[0]}
    return "turns", {"deck": deck, "when": question.when, "through": len(question.draws) - 1}
