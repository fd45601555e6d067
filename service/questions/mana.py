"""Each spell on curve: can the lands pay for it on the first turn that they could?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from service import limits
from service.conditions.mana_costs import read_cost
from service.conditions.tree import And, AtLeast, Castable, Condition, Piles
from service.decks.deck import Deck, need_facts
from service.decks.settling import settled_cost
from service.engine import Budget, chances, costs
from service.engine.chance import Chance, Figure, HowFound, least_exact, shown
from service.engine.scenario import Moment, Question, resolve
from service.messages import Note, Refusal, note, plural, quoted
from service.names import fold
from service.questions.answer import Answer, advising, deck_as_asked, with_defaults
from service.questions.fact_notes import doubt, fact_notes, some_of, unknown_cards, unknown_note
from service.questions.notes import first_of_each
from service.questions.wording import circumstances


class Spell(NamedTuple):
    card: str
    mana_cost: str
    turn: int | None  # None for a cost that cannot be read


class OnCurveRow(NamedTuple):
    spell: Spell
    castable: Chance | None
    given_lands: Chance | None


@dataclass(frozen=True, kw_only=True)
class Mana(Answer):
    kind = "mana"
    question: Question
    rows: Sequence[OnCurveRow]
    method: HowFound


@advising("Use a `keep` and `prefer` that count only `lands`, or ask about one spell with `castable`.")
def mana(deck: Deck, question: Question, budget: Budget) -> Mana:
    deck = deck_as_asked(deck, question, budget)
    need_facts(deck, "`mana`", "deck")
    if "land" not in deck.facts.tags:
        raise Refusal("`mana` pays with lands, but no card has the tag `land`. Tag them in `facts`.", "deck")
    spells = spells_of(deck)
    budget.spend(costs.settling_costs(len(spells), len(deck.pile_sizes)))
    paying = {
        spell.mana_cost: (settled_cost(deck, Castable(spell.mana_cost), "deck"), spell.turn)
        for spell in spells
        if spell.turn
    }
    lands = (Piles("lands", deck.facts.tags["land"]),)
    # One scenario tells apart all that any row does, so that a simulation plays the same games for all.
    everything = Condition("", And((AtLeast(lands, 1), *(cost for cost, _ in paying.values()))))
    scenario = resolve(deck, question, budget, when=everything, field="deck", only_fixed=True)
    scenario.check_deck_lasts(0)
    last_turn = min(scenario.last_turn, limits.TURN)
    # Costs that differ only in ways that these lands cannot see are one question.
    by_cost = {
        text: Moment(Condition("", replace(cost, what="")), turn)
        for text, (cost, turn) in paying.items()
        if turn <= last_turn
    }
    by_turn = {turn: Moment(Condition("", AtLeast(lands, turn)), turn) for _, turn in by_cost.values()}
    moments = sorted(dict.fromkeys([*by_cost.values(), *by_turn.values()]), key=lambda moment: moment.turn)
    results = chances(scenario, budget, moments) if moments else []
    found = {moment: result.chance for moment, result in zip(moments, results, strict=True) if result.chance}
    rows = []
    for spell in spells:
        if moment := by_cost.get(spell.mana_cost):
            castable, with_lands = found[moment], _given(found[moment], found[by_turn[moment.turn]])
            rows.append(OnCurveRow(spell, shown(castable, budget), with_lands and shown(with_lands, budget)))
        else:
            rows.append(OnCurveRow(spell, None, None))
    budget.write(len(ascii(spells)))
    unknown = unknown_cards(deck) | {card: 1 for card in _commanders(deck) if card not in deck.facts.cards}
    which = f"each of {plural(len(rows), 'spell')}" if len(rows) > 1 else "each spell"
    return Mana(
        summary=f"The chance that the lands can pay for {which} on curve{circumstances(scenario)}{doubt(unknown)}.",
        rows=rows,
        method=least_exact(result.method for result in results),
        question=with_defaults(question, scenario, turn=None, zone=None),
        notes=first_of_each([unknown_note(unknown), fact_notes(scenario), _row_notes(rows)]),
    )


def spells_of(deck: Deck) -> list[Spell]:
    """In the deck's order, and then its commanders."""
    spells = []
    for card in dict.fromkeys([*deck.spec.get("cards", ()), *_commanders(deck)]):
        facts = deck.facts.cards.get(card)
        if facts and facts.mana_cost and not facts.is_land:
            try:
                turn = max(1, min(payment.lands for payment in read_cost(facts.mana_cost).payments))
            except Refusal:  # joke cards have symbols of their own
                turn = None
            spells.append(Spell(card, facts.mana_cost, turn))
    return spells


def _commanders(deck: Deck) -> list[str]:
    return [card for zone, cards in deck.spec.get("zones", {}).items() if fold(zone) == "commander" for card in cards]


def _given(castable: Figure, lands: Figure) -> Figure | None:
    """Paying takes that many lands, so this is a plain ratio; but a free spell is castable with none."""
    if not lands.value:
        return None
    return Figure(min(castable.value, lands.value) / lands.value, castable.method, int(lands.value * lands.games))


def _row_notes(rows: Sequence[OnCurveRow]) -> list[Note]:
    unanswered = [quoted(row.spell.card) for row in rows if not row.castable]
    message = f"There are no chances for {some_of(unanswered)}: the cost cannot be read, or the deck runs out first."
    return [note("no_curve", message)] if unanswered else []
