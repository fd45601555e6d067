"""Each spell on curve: can the lands and the ramp pay for it on its turn?"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from service.conditions.mana_costs import read_cost
from service.conditions.tree import And, AtLeast, Condition
from service.decks.deck import Deck
from service.engine import Budget, chances
from service.engine.chance import Chance, Figure, HowFound, least_exact, shown, weighted_mean
from service.engine.scenario import Moment, Question
from service.messages import Note, note, plural, quoted
from service.questions.answer import Answer, advising, deck_as_asked, with_defaults
from service.questions.fact_notes import doubt, fact_notes, some_of, unknown_cards, unknown_note
from service.questions.notes import first_of_each
from service.questions.spells import Spell, commanders, curve_of
from service.questions.wording import circumstances


class OnCurveRow(NamedTuple):
    spell: Spell
    castable: Chance | None
    given_lands: Chance | None


@dataclass(frozen=True, kw_only=True)
class Mana(Answer):
    kind = "mana"
    question: Question
    rows: Sequence[OnCurveRow]
    on_curve: Chance | None  # None if no spell has a chance
    method: HowFound


@advising("Use a `keep` and `prefer` that count only `lands`, or ask about one spell with `castable`.")
def mana(deck: Deck, question: Question, budget: Budget) -> Mana:
    deck = deck_as_asked(deck, question, budget)
    scenario, spells, castable, lands = curve_of(deck, question, budget)
    enough = {turn: Moment(Condition("", AtLeast((lands,), turn)), turn) for _, turn in castable.values()}
    both = {each: each for each in castable.values()}
    if _has_spare_mana(deck, question):
        both = {
            each: Moment(Condition("", And((each.condition.tree, enough[each.turn].condition.tree))), each.turn)
            for each in both
        }
    moments = sorted(dict.fromkeys([*both, *both.values(), *enough.values()]), key=lambda moment: moment.turn)
    found = dict(zip(moments, chances(scenario, budget, moments) if moments else [], strict=True))

    def row(spell: Spell) -> OnCurveRow:
        if (moment := castable.get(spell.card)) is None:
            return OnCurveRow(spell, None, None)
        figure, with_lands, held = (found[each].chance for each in (moment, both[moment], enough[moment.turn]))
        if not (figure and with_lands and held):
            raise AssertionError("only `given` leaves a chance out")
        return OnCurveRow(spell, shown(figure, budget), shown(_given(with_lands, held), budget) if held.value else None)

    rows, on_curve = list(map(row, spells)), None
    budget.write(len(ascii(spells)))
    if weighed := [spell for spell in spells if spell.card in castable]:
        results, weights = [found[castable[each.card]] for each in weighed], [Fraction(each.weight) for each in weighed]
        mean = weighted_mean(results, weights, budget).chance
        on_curve = mean and shown(mean, budget)
    unknown = unknown_cards(deck) | {card: 1 for card in commanders(deck) if card not in deck.facts.cards}
    what = f"The chance of paying for a spell on curve{circumstances(scenario)}"
    return Mana(
        summary=(
            f"{what} is {on_curve.percent}, over {plural(len(weighed), 'spell')}"
            if on_curve
            else "No spell has a cost to pay"
        )
        + f"{doubt(unknown)}.",
        rows=rows,
        on_curve=on_curve,
        method=least_exact(result.method for result in found.values()),
        question=with_defaults(question, scenario, turn=None, zone=None),
        notes=first_of_each([unknown_note(unknown), fact_notes(scenario), _row_notes(rows)]),
    )


def _has_spare_mana(deck: Deck, question: Question) -> bool:
    """Whether a cost might be paid with fewer lands than its turn."""
    for facts in deck.facts.of_pile.values():
        for ability in facts.abilities if facts.is_land or question.ramp is not False else ():
            gained = len(ability.mana) - read_cost(ability.pay).value * (not ability.finds) + len(ability.finds)
            stays_too = ability.use == "arrival" or (ability.use == "tap" and ability.finds)
            if facts.is_ramp or facts.bounces or gained > 1 or stays_too or ability.land_drops:
                return True
    return False


def _given(both: Figure, lands: Figure) -> Figure:
    """A free spell is castable with no land, so `both` may be more than `lands`."""
    return Figure(min(both.value, lands.value) / lands.value, both.method, int(lands.value * lands.games))


def _row_notes(rows: Sequence[OnCurveRow]) -> list[Note]:
    unanswered = [quoted(row.spell.card) for row in rows if not row.castable]
    message = f"There are no chances for {some_of(unanswered)}: the cost cannot be read, or the deck runs out first."
    return [note("no_curve", message)] if unanswered else []
