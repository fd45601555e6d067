"""The colours that a spell needs on the table. Mana itself has none, so any of it then pays."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from service.conditions.mana_costs import COLOURS, SNOW, read_cost
from service.decks.effects import EffectSpec
from service.decks.facts import COLOUR_NAMES
from service.known_effects.cards import DeckCard
from service.known_effects.groups import Groups
from service.known_effects.magic.table import net_mana, on_the_table, piles_named, playable_facts, sure_mana

_WORDS = COLOUR_NAMES | {"C": "colourless", SNOW: "snow"}
_MOST_CONDITIONS = 3  # for one colour, since each is another test for the search. The commonest are kept


class _Source(NamedTuple):
    pile: int
    colours: str
    needs: str | None = None  # as in the facts
    fed_by: str = ""  # the colours of which a filter land needs one
    only: int = -1  # the piles that it pays for


class Colours:
    def __init__(self, groups: Groups, ways: Mapping[DeckCard, Sequence[EffectSpec]]) -> None:
        self._groups = groups
        self._on_the_table = cache(partial(on_the_table, groups))  # every spell asks again
        self._givers = sum(card.pile for card, its in ways.items() if any(way.get("gives") for way in its))
        self._sources = [source for card, its in ways.items() for source in self._sources_in(card, its)]

    @property
    def matter(self) -> bool:
        return any(source.colours != COLOURS + SNOW for source in self._sources)

    def needed(self, card: DeckCard, pips: Sequence[tuple[str, int]]) -> str:
        """Enough sources of each colour, and of all of them together."""
        wants = dict(pips)
        if len(pips) > 1:
            wants["".join(colour for colour in _WORDS if colour in "".join(wants))] = sum(wants.values())
        tests = [] if self._groups.deck.rules.gives_mana else [self._enough(card, *want) for want in wants.items()]
        return " and ".join(filter(None, tests))

    def _sources_in(self, card: DeckCard, ways: Sequence[EffectSpec]) -> Iterator[_Source]:
        staying = [way for way in ways if way.get("stays")]
        if not (card.facts and card.facts.abilities):
            if any(way.get("gives") for way in staying):
                yield _Source(card.pile, COLOURS + SNOW)  # nothing says which it makes
            return
        was_tested = all("needs" in way for way in staying)  # an Aura, say, came down only once its `if` held
        for ability in playable_facts(card.facts).abilities if staying else ():
            if ability.use == "tap" and ability.mana and net_mana(ability) >= sure_mana(card.facts.abilities):
                yield _Source(
                    card.pile,
                    "".join(ability.mana) + SNOW * ("snow" in card.tags),
                    None if was_tested else ability.needs,
                    "".join(colours for colours, _ in read_cost(ability.pay).payments[0].pips),
                    -1 if ability.only is None else piles_named(self._groups, ability.only),
                )

    def _enough(self, card: DeckCard, colours: str, count: int) -> str:
        sure = self._sure(card, colours)
        if not self._givers & ~sure:
            return ""  # whatever pays has that colour
        unsure: dict[str, int] = defaultdict(int)
        seen = sure
        for source in self._making(card, colours):
            if not source.pile & seen:
                unsure[self._condition(card, source)] |= source.pile
                seen |= source.pile
        commonest = sorted(unsure, key=lambda needs: -self._groups.deck.copies(unsure[needs]))[:_MOST_CONDITIONS]
        choices = [[needs] for needs in commonest] + [commonest] * (count > 1 and len(commonest) > 1)
        tests = [self._test(colours, sure, count)]
        for chosen in choices:
            piles = sum(unsure[needs] for needs in chosen)
            tests.append(" and ".join([*chosen, self._test(colours, sure | piles, count, "possible ")]))
        return f"({' or '.join(tests)})" if choices else tests[0]

    def _making(self, card: DeckCard, colours: str) -> list[_Source]:
        return [each for each in self._sources if each.only & card.pile and set(each.colours) & set(colours)]

    def _sure(self, card: DeckCard, colours: str) -> int:
        return sum({each.pile for each in self._making(card, colours) if not (each.needs or each.fed_by)})

    def _condition(self, card: DeckCard, source: _Source) -> str:
        parts = [self._on_the_table(source.needs, source.pile)] if source.needs else []
        parts += [self._test(source.fed_by, self._sure(card, source.fed_by), 1)] if source.fed_by else []
        return " and ".join(parts)

    def _test(self, colours: str, piles: int, count: int, adjective: str = "") -> str:
        words = " or ".join(word for colour, word in _WORDS.items() if colour in colours)
        return f"table({{{self._groups.called(f'{adjective}{words} sources', piles)}}}) >= {count}"
