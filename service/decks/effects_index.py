"""Which effect each card of a deck has, with the checks that need the deck's names."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from service.conditions.grammar import parse
from service.conditions.tree import And, AtLeast, Condition, Name, Names, Piles
from service.decks.deck import Deck
from service.decks.effects import Effect, EffectSpec, GiveUp, Look, Search, Step, read_effect
from service.decks.goals import check_tests
from service.decks.piles import members
from service.decks.settling import settle
from service.limits import EFFECTS
from service.messages import Refusal, quoted
from service.names import fold


class Entry(NamedTuple):
    name: str  # of the card or group, as `effects` spells it
    piles: int  # those that play by this entry
    effect: Effect
    needs: Condition | None
    names: Names  # in its `only`, `not_with` and `needs`


def index_effects(deck: Deck, effects: Mapping[str, EffectSpec]) -> tuple[Entry, ...]:
    """The entries, no two of which share a pile. Refuses unknown names, a bad `needs`, and two entries for one card."""
    if len(effects) > EFFECTS:
        raise Refusal(f"`effects` has {len(effects):,} names; the limit is {EFFECTS}. Remove some.", "effects")
    entries, tests = [], 0
    for name, spec in effects.items():
        entries.append(entry := _entry(deck, name, spec))
        tests += len(entry.needs.tests) if entry.needs else 0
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
    alike: dict[Effect, list[Entry]] = {}
    for entry in entries:
        alike.setdefault(entry.effect, []).append(entry)
    names: list[Name] = [name for entry in entries for name in entry.names]
    for effect, same in alike.items():
        piles, text = sum(entry.piles for entry in same), same[0].name
        names.append(Piles(text if len(same) == 1 else f"cards that play like {text}", piles))
        names += [Piles(text, namesakes(deck, pile)) for pile in members(piles * effect.once)]
    tests = [AtLeast((name,), 1) for name in dict.fromkeys(names)]
    return Condition("", And((*tests, *[entry.needs.tree for entry in entries if entry.needs])))


def _is_card(deck: Deck, name: str) -> bool:
    return deck.find(name, f"effects.{name}").kind in ("card", "alias", "printed name", "numbered group")


def _entry(deck: Deck, name: str, spec: EffectSpec) -> Entry:
    field = f"effects.{name}"
    piles = deck.find(name, field).piles
    effect = read_effect(spec)
    needs = None if effect.needs is None else _needs(deck, effect.needs, f"{field}.needs")
    names: list[tuple[Name, str]] = [
        *_names_in(effect.steps, f"{field}.steps"),
        *((other, f"{field}.not_with") for other in effect.not_with),
        *((other, f"{field}.needs") for other in (needs.names if needs else ())),
    ]
    for other, where in names:
        try:
            deck.piles_of(other, where)
        except Refusal as unknown:
            raise Refusal(f"In `{where}`: {unknown.message}", where) from None
    return Entry(name, piles, effect, needs, tuple(other for other, _ in names))


def _needs(deck: Deck, text: str, field: str) -> Condition:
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
