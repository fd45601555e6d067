"""Works out what became of a deck's names in an edit, so that what the user said about them stays true."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from service import limits
from service.conditions.grammar import SELECTOR, name_as_written
from service.decks.deck import Catalogue, Deck, by_facts, open_deck
from service.decks.facts import tag_named
from service.decks.games import GAMES
from service.decks.identity import name_in_the_rules, printed_cards
from service.decks.piles import members
from service.decks.references import (
    Mention,
    Renaming,
    binding_conditions,
    goals_and_plan,
    listed_names,
    mentions,
    unique,
)
from service.decks.spec import DeckSpec
from service.names import fold

_SET_ASIDE = re.compile(r" \((?:group|goal)(?: \d+)?\)$")  # what `free_name` adds


def free_name(name: str, taken: Collection[str], kind: str = "group") -> str:
    """The name, or `name (group)` if its folded form is taken."""
    free, attempt = name, 0
    while fold(free) in taken or len(free) > limits.NAME_LENGTH:
        attempt += 1
        free = f"{name[: limits.NAME_LENGTH - 20]} ({kind}{f' {attempt}' if attempt > 1 else ''})"
    return free


def by_key(entries: Mapping[str, Any]) -> dict[str, Any]:
    return {fold(name): entry for name, entry in entries.items()}


def shared_names(spec: DeckSpec) -> dict[str, list[str]]:
    """The groups that a reader makes of a name that several cards share, as in "Pikachu SVI 12". By folded name."""
    return {
        key: group
        for key, group in by_key(spec.get("groups", {})).items()
        if isinstance(group, list) and len(group) > 1 and all(fold(name).startswith(f"{key} ") for name in group)
    }


def renames_between(before: DeckSpec, after: DeckSpec, catalogue: Catalogue | None = None) -> dict[str, str]:
    """By folded old name, the new name of each card, alias, group and goal that has one."""
    stay = set(map(fold, [*after.get("cards", ()), *after.get("aliases", ())]))
    has_lost_a_card = not stay.issuperset(map(fold, [*before.get("cards", ()), *before.get("aliases", ())]))
    cards = card_successors(before, after, catalogue) if has_lost_a_card else {}
    renames = {key: heirs[0] for key, heirs in cards.items() if len(heirs) == 1 and key not in stay}
    return renames | renamed_definitions(before, after)


def renamed_definitions(before: DeckSpec, after: DeckSpec) -> dict[str, str]:
    """The groups and goals that left while another came with the same definition, or only `(group)` apart."""
    renames: dict[str, str] = {}
    pairs: list[tuple[Mapping[str, Any], Mapping[str, Any]]] = [
        (before.get("groups", {}), after.get("groups", {})),
        (before.get("goals", {}), after.get("goals", {})),
    ]
    for old, new in pairs:
        old_keys, new_keys = set(map(fold, old)), set(map(fold, new))
        left = {name: entry for name, entry in old.items() if fold(name) not in new_keys}
        came = {name: entry for name, entry in new.items() if fold(name) not in old_keys} if left else {}
        for likeness in (_definition, _plain_name):
            was, now = defaultdict[object, list[str]](list), defaultdict[object, list[str]](list)
            for index, entries in ((was, left), (now, came)):
                for name, entry in entries.items():
                    index[likeness(name, entry)].append(name)
            renames |= {fold(was[key][0]): now[key][0] for key in was if key and len(was[key]) == len(now[key]) == 1}
    return renames


def _definition(name: str, entry: Any) -> object:
    """None for a numbered group: that two have the same number does not make them one."""
    return frozenset(map(fold, entry)) if isinstance(entry, list) else None if isinstance(entry, int) else entry


def _plain_name(name: str, entry: Any) -> object:
    return _SET_ASIDE.sub("", fold(name))


def card_successors(old: DeckSpec, new: DeckSpec, catalogue: Catalogue | None) -> dict[str, list[str]]:
    """Where each old card and alias is among the new cards, unless it is there just as it was."""
    old_cards, cards = {fold(name): name for name in old.get("cards", {})}, new.get("cards", {})
    listed = {fold(name): [name] for name in cards}
    named = shared_names(new) | {key: [card] for key, card in by_key(new.get("aliases", {})).items()} | listed
    aliases = {alias: fold(card) for alias, card in by_key(old.get("aliases", {})).items()}
    other_names = defaultdict(list)
    for alias, key in aliases.items():
        other_names[key].append(alias)
    for shared, printings in shared_names(old).items():
        for key in map(fold, printings if shared in listed else ()):  # one is left, and the list no longer says which
            other_names[key].append(shared)
    game = old.get("game") or new.get("game")
    old_names, new_names = _card_names({**old, "game": game}, catalogue), defaultdict(list)
    for name, card_name in _card_names({**new, "game": game}, catalogue).items():
        new_names[card_name].append(name)
    successors, fronts = {}, _fronts(name for name in cards if fold(name) not in old_cards)
    for key, spelling in old_cards.items():
        same = new_names[old_names[spelling]]
        arrivals = [name for name in same if fold(name) not in old_cards]
        by_name = next((named[name] for name in (key, *other_names[key]) if name in named), [])
        by_name = [name for name in by_name if fold(name) in listed]  # a patch leaves the aliases of a removed card
        if key not in listed or arrivals:
            successors[key] = unique([*by_name, *arrivals]) or same or _other_face(spelling, fronts)
    return successors | {alias: successors[key] for alias, key in aliases.items() if key in successors}


def _card_names(spec: DeckSpec, catalogue: Catalogue | None) -> dict[str, object]:
    printed, game = printed_cards(spec, catalogue), GAMES.get(fold(spec.get("game") or ""))
    return {spelling: name_in_the_rules(spelling, game, printed)[1] for spelling in spec.get("cards", ())}


def _fronts(names: Iterable[str]) -> dict[str, list[str]]:
    """By the part before any slash."""
    fronts = defaultdict(list)
    for name in names:
        fronts[fold(name.partition("/")[0])].append(name)
    return fronts


def _other_face(spelling: str, fronts: Mapping[str, list[str]]) -> list[str]:
    """The card that is `A` where this was `A // B`, or the other way round. `D/D Owl` is not `D/D Imp`."""
    same_front = fronts.get(fold(spelling.partition("/")[0]), [])
    return [name for name in same_front if ("/" in name) != ("/" in spelling)][:1]


def hidden_tags(before: Deck, cards: Collection[str]) -> dict[str, list[str]]:
    """A selector for each tag that the deck refers to, and that a new card of the same name would hide."""
    new = {fold(name) for name in cards} - before.names.keys()
    if not new:
        return {}
    conditions = [*binding_conditions(before.spec), *goals_and_plan(before.spec)]
    used = [*listed_names(before.spec), *(mention.name for text in conditions for mention in mentions(text))]
    tags = [name for name in used if fold(name) in new and tag_named(name, before.facts.tags)]
    return {
        fold(tag): [f"cards({name_as_written(tag)})"] for tag in tags if fold(tag) not in before.facts.printed_names
    }


def needed_cards(before: Deck, after: DeckSpec, leaving: Collection[str]) -> list[str]:
    """Of the folded names that leave, the cards that must stay with no copies for `after` to mean what it did.

    A list of names can lose a member, but a selector or a `needs` cannot. Nor may a goal about the card
    Island come to count the tag.
    """
    if not leaving:
        return []
    cards = list(before.spec.get("cards", ()))
    gone = sum(1 << pile for pile, name in enumerate(cards) if fold(name) in leaving)
    effects = {name: effect for name, effect in after.get("effects", {}).items() if fold(name) not in leaving}
    used = list(_through_goals(binding_conditions({**after, "effects": effects}), after))
    in_goals = (each for text in goals_and_plan(after) for each in mentions(text) if fold(each.name) in leaving)
    used += [each for each in in_goals if tag_named(each.name, before.facts.game_tags | before.facts.tags.keys())]
    needed = (_piles(before, mention) for mention in used)
    return unique(cards[next(members(piles))] for piles in needed if piles and not piles & ~gone)


def _through_goals(conditions: list[str], spec: DeckSpec) -> Iterator[Mention]:
    goals = by_key(spec.get("goals", {}))
    while conditions:
        for mention in mentions(conditions.pop()):
            yield mention
            if goal := goals.pop(fold(mention.name), None):
                conditions.append(goal)


def _piles(deck: Deck, mention: Mention) -> int:
    """The cards without which the name would be unknown."""
    if mention.is_number:
        return sum(deck.facts.numbers.get(fold(mention.name), {}).values())
    named = deck.names.get(fold(mention.name))
    if named:
        return named.piles if named.kind in ("card", "alias") else 0
    return 0 if tag_named(mention.name, deck.facts.game_tags) else deck.piles_if_any(mention.name)


def without_lost_tags(before: Deck, spec: DeckSpec) -> DeckSpec:
    """A printed name, or a tag that only the deck's own facts use, leaves with the last card that has it."""
    from_facts = [
        name
        for name in unique(listed_names(spec))
        if fold(name) not in before.names and not SELECTOR.match(name) and by_facts(before, name)
    ]
    if not from_facts:
        return spec
    after = open_deck(spec, before.catalogue)
    lost = Renaming({fold(name): [] for name in from_facts if not after.look_up(name)})
    return {**spec, "groups": lost.groups(spec.get("groups", {})), "effects": lost.effects(spec.get("effects", {}))}
