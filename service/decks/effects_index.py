"""Which effect each card of a deck has, with the checks that need the deck's names."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from service.conditions.grammar import parse
from service.conditions.tree import And, AtLeast, Condition, Name, Names, Piles
from service.decks.deck import Deck
from service.decks.effects import Effect, EffectSpec, GiveUp, Look, Search, Step, read_effect, ways_in
from service.decks.goals import check_tests
from service.decks.piles import members
from service.decks.settling import settle
from service.limits import EFFECTS
from service.messages import Refusal, quoted
from service.names import fold


class Way(NamedTuple):
    """One way to play a card, with its conditions settled."""

    number: int  # 0 for the entry's own effect, and from 1 for those of its `or`
    effect: Effect
    needs: Condition | None
    tapped_if: Condition | None

    @property
    def conditions(self) -> list[Condition]:
        return [condition for condition in (self.needs, self.tapped_if) if condition]


class Entry(NamedTuple):
    name: str  # of the card or group, as `effects` spells it
    piles: int  # those that play by this entry
    ways: tuple[Way, ...]  # those that stay come first: a card that a step puts on the table follows the first
    names: Names  # in its `only`, `not_with` and conditions
    off: bool

    @property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(way.effect for way in self.ways)

    @property
    def conditions(self) -> list[Condition]:
        return [condition for way in self.ways for condition in way.conditions]


def index_effects(deck: Deck, effects: Mapping[str, EffectSpec]) -> tuple[Entry, ...]:
    """No two entries share a pile. Refuses unknown names, a bad condition, and two entries for one card."""
    if len(effects) > EFFECTS:
        raise Refusal(f"`effects` has {len(effects):,} names; the limit is {EFFECTS}. Remove some.", "effects")
    entries, tests = [], 0
    for name, spec in effects.items():
        entries.append(entry := _entry(deck, name, spec))
        tests += sum(len(condition.tests) for condition in entry.conditions)
        check_tests(tests, "effects")  # each `needs` may name a long goal
    own = [entry for entry in entries if _is_card(deck, entry.name)]
    _check_apart(deck, own, "Keep one of them.")
    spoken_for = sum(entry.piles for entry in own)
    shared = [entry._replace(piles=entry.piles & ~spoken_for) for entry in entries if not _is_card(deck, entry.name)]
    _check_apart(deck, shared, "Give the card an entry of its own, or take it out of one group.")
    return (*own, *shared)


def merged_effects(
    deck: Deck, saved: Mapping[str, EffectSpec], changes: Mapping[str, EffectSpec | None]
) -> dict[str, EffectSpec]:
    """A question's entries laid over the deck's: each replaces the one for that card or group, and null removes it."""

    def cards(name: str) -> int:
        return deck.find(name, f"effects.{name}").piles if _is_card(deck, name) else 0

    names, piles = set(map(fold, changes)), reduce(or_, map(cards, changes), 0)
    kept = {name: spec for name, spec in saved.items() if fold(name) not in names and not cards(name) & piles}
    return kept | {name: spec for name, spec in changes.items() if spec is not None}


def namesakes(deck: Deck, pile: int) -> int:
    """The piles of the card's name, which a list may have under several ids."""
    printed = deck.facts.of_pile.get(1 << pile)
    return 1 << pile | (deck.facts.printed_names[fold(printed.name)].piles if printed else 0)


def told_apart(deck: Deck, entries: Sequence[Entry]) -> Condition:
    """A condition that mentions every set of cards that these effects could treat in a way of its own."""
    alike: dict[tuple[Effect, ...], list[Entry]] = {}
    for entry in entries:
        alike.setdefault(entry.effects, []).append(entry)
    names: list[Name] = [name for entry in entries for name in entry.names]
    for effects, same in alike.items():
        piles, text = sum(entry.piles for entry in same), same[0].name
        names.append(Piles(text if len(same) == 1 else f"cards that play like {text}", piles))
        if any(effect.once for effect in effects):
            names += [Piles(text, namesakes(deck, pile)) for pile in members(piles)]
    tests = [AtLeast((name,), 1) for name in dict.fromkeys(names)]
    return Condition("", And((*tests, *[condition.tree for entry in entries for condition in entry.conditions])))


def _is_card(deck: Deck, name: str) -> bool:
    return deck.find(name, f"effects.{name}").kind in ("card", "alias", "printed name", "numbered group")


def _entry(deck: Deck, name: str, spec: EffectSpec) -> Entry:
    field = f"effects.{name}"
    piles = deck.find(name, field).piles
    ways: list[Way] = []
    names: list[tuple[Name, str]] = []
    for number, effect in enumerate(map(read_effect, ways_in(spec))):
        at = f"{field}.or.{number - 1}" if number else field
        needs = _condition(deck, effect.needs, f"{at}.needs") if effect.needs else None
        tapped_if = _condition(deck, effect.tapped, f"{at}.tapped") if isinstance(effect.tapped, str) else None
        ways.append(Way(number, effect, needs, tapped_if))
        names += _names_in(effect.steps, f"{at}.steps")
        names += [(other, f"{at}.not_with") for other in effect.not_with]
        for part, condition in (("needs", needs), ("tapped", tapped_if)):
            names += [(other, f"{at}.{part}") for other in (condition.names if condition else ())]
    for other, where in names:
        try:
            deck.piles_of(other, where)
        except Refusal as unknown:
            raise Refusal(f"In `{where}`: {unknown.message}", where) from None
    ways.sort(key=lambda way: not way.effect.stays)
    return Entry(name, piles, tuple(ways), tuple(other for other, _ in names), spec.get("off", False))


def _condition(deck: Deck, text: str, field: str) -> Condition:
    try:
        needs = settle(deck, parse(text, field), field)
    except Refusal as refusal:
        raise Refusal(f"In `{field}`: {refusal.message}", field) from None
    uses = {"by": needs.latest_deadline is not None, "left()": "left" in needs.zones, "castable()": needs.castables}
    for form, used in uses.items():
        if used:
            raise Refusal(
                f"`{field}` is tested on what the player can see at that moment: it cannot use `{form}`.", field
            )
    return needs


def _names_in(steps: Sequence[Step], field: str) -> Iterator[tuple[str, str]]:
    for at, step in enumerate(steps):
        if isinstance(step, Look | Search | GiveUp):
            yield from ((name, f"{field}.{at}.only") for name in step.only or ())
        if isinstance(step, GiveUp):
            yield from _names_in(step.otherwise, f"{field}.{at}.else")


def _check_apart(deck: Deck, entries: Sequence[Entry], fix: str) -> None:
    taken = 0
    for entry in entries:
        if both := taken & entry.piles:
            other = next(other for other in entries if other.piles & both)
            pile = (shared := other.piles & both) & -shared
            spellings = (quoted(named.spelling) for named in deck.names.values() if named.piles == pile)
            raise Refusal(
                f"{next(spellings, 'Each unnamed card')} has two effects, "
                f"from {quoted(other.name)} and from {quoted(entry.name)}. {fix}",
                f"effects.{entry.name}",
            )
        taken |= entry.piles
