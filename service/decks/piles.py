"""The shuffled cards as a list of piles, and the names for them.

There is a pile for each card name, then for each numbered or empty group, and last one for the unnamed cards.
A name stands for a set of piles, held as a bit mask.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import Literal, NamedTuple

from service import limits
from service.decks.spec import DeckSpec
from service.messages import Refusal, quoted
from service.names import OTHER, did_you_mean, fold


class Named(NamedTuple):
    spelling: str
    # A "selector" is any group that leans on facts. It has no piles until `Deck.find` asks for them; nor has a goal.
    kind: Literal["card", "alias", "group", "numbered group", "selector", "goal", "tag", "printed name"]
    piles: int


def members(mask: int) -> Iterator[int]:
    """The positions of a mask's bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def index_names(spec: DeckSpec) -> tuple[dict[str, Named], list[int]]:
    """The deck's own names, by their folded form, and the sizes of all piles but the last."""
    names: dict[str, Named] = {}
    by_spelling: dict[str, Named] = {}  # spares folding the same cards for every group
    pile_sizes: list[int] = []

    def add(named: Named, field: str) -> None:
        key = _checked_key(named.spelling, field)
        if key == OTHER:
            raise Refusal('"other" is reserved for the cards that a question leaves out. Rename it.', field)
        if key in names:
            raise Refusal(
                f"The {named.kind} {quoted(named.spelling)} has the same name as the {names[key].kind} "
                f"{quoted(names[key].spelling)}. Rename one, or merge them.",
                field,
            )
        names[key] = by_spelling[named.spelling] = named

    def new_pile(size: int) -> int:
        pile_sizes.append(size)
        return 1 << len(pile_sizes) - 1

    def card(name: str, field: str) -> int:
        named = names.get(fold(name))
        if named is None:
            raise not_a_card(spec, name, field)
        return named.piles

    def listed(group: Named, inside: tuple[str, ...]) -> Named:
        """The group with its members' piles."""
        if group.spelling not in unresolved:
            return by_spelling[group.spelling]
        if group.spelling in inside:
            raise Refusal(f"The group {quoted(group.spelling)} lists itself, in a cycle. Break it.", "groups")
        piles = 0
        for name in unresolved[group.spelling]:
            member = by_spelling.get(name) or names.get(fold(name))
            if member and member.kind == "group":
                member = listed(member, (*inside, group.spelling))
            if member and member.kind in ("numbered group", "goal"):
                raise Refusal(
                    f"`groups.{group.spelling}` names the {member.kind} {quoted(name)}, which is not in `cards` "
                    "and lists none. Write `a + b` in the condition instead.",
                    f"groups.{group.spelling}",
                )
            if member is None or member.kind == "selector":
                group = group._replace(kind="selector")
            piles |= member.piles if member else 0
        del unresolved[group.spelling]
        names[fold(group.spelling)] = by_spelling[group.spelling] = group = Named(group.spelling, group.kind, piles)
        return group

    for name, copies in spec.get("cards", {}).items():
        add(Named(name, "card", new_pile(copies)), "cards")
    # Resolved before any is added, so that an alias cannot lean on another alias.
    aliases = {alias: card(name, f"aliases.{alias}") for alias, name in spec.get("aliases", {}).items()}
    for alias, pile in aliases.items():
        add(Named(alias, "alias", pile), "aliases")
    unresolved: dict[str, list[str]] = {}
    for name, group in spec.get("groups", {}).items():
        if isinstance(group, int):
            add(Named(name, "numbered group", new_pile(group)), "groups")
        elif not group:
            add(Named(name, "group", new_pile(0)), "groups")  # a pile of its own, so that `vary` can fill it
        else:
            add(Named(name, "selector" if isinstance(group, str) else "group", 0), "groups")
            if not isinstance(group, str):
                unresolved[name] = group
    for name in spec.get("goals", ()):
        add(Named(name, "goal", 0), "goals")
    for name in list(unresolved):
        listed(by_spelling[name], ())
    return names, pile_sizes


def not_a_card(spec: DeckSpec, name: str, field: str) -> Refusal:
    hint = did_you_mean(name, spec.get("cards", {})) or " Add it there, or remove it here."
    if field.startswith("groups.") and spec.get("game"):
        hint += " A tag such as `land` needs the game's card catalogue, which `deckodds cards update` loads."
    return Refusal(f"`{field}` names {quoted(name)}, which is not in `cards`.{hint}", field)


def index_zones(zones: Mapping[str, Mapping[str, int]]) -> dict[str, str]:
    """The zone of each folded name."""
    unique_keys(zones, "zones")
    return {key: zone for zone, cards in zones.items() for key in unique_keys(cards, f"zones.{zone}")}


def unique_keys(names: Collection[str], field: str) -> set[str]:
    if len(names) > limits.CARD_NAMES:
        raise Refusal(f"`{field}` has more than {limits.CARD_NAMES:,} names. Remove some.", field)
    keys: set[str] = set()
    for name in names:
        key = _checked_key(name, field)
        if key in keys:
            raise Refusal(f"`{field}` has {quoted(name)} twice. Merge the two.", field)
        keys.add(key)
    return keys


def _checked_key(name: str, field: str) -> str:
    key = fold(name)
    # One ligature can unfold into 18 letters.
    if len(name) > limits.NAME_LENGTH or len(key) > 2 * limits.NAME_LENGTH:
        raise Refusal(f"{quoted(name)} is longer than {limits.NAME_LENGTH} characters. Shorten it.", field)
    if not key:
        raise Refusal(f"A name in `{field}` is blank. Give it a name.", field)
    return key
