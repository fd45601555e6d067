"""The effects that the service knows for a deck's cards, to save or to edit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from service import limits
from service.decks.deck import Deck
from service.decks.effects import EffectSpec
from service.decks.identity import shown_names
from service.engine import Budget
from service.engine.scenario import Question
from service.messages import Note, note, plural
from service.questions.answer import Answer
from service.questions.fact_notes import doubt, unknown_cards, unknown_note
from service.questions.playing import effects_within


@dataclass(frozen=True, kw_only=True)
class EffectsKnown(Answer):
    kind = "known-effects"
    question: Question
    effects: Mapping[str, EffectSpec]
    groups: Mapping[str, str | list[str]]
    not_modelled: Mapping[str, Sequence[str]]
    better_than_printed: Sequence[str]
    weaker_than_printed: Sequence[str]


def effects_known(deck: Deck, question: Question, budget: Budget) -> EffectsKnown:
    known = effects_within(budget, deck)
    budget.write(len(ascii(known)))
    unknown = unknown_cards(deck)
    summary = f"Effects are known for {plural(len(known.effects), 'card')}"
    if known.unplayed:
        summary += f", and not for {len(known.unplayed):,} more that may draw, search or make mana"
    return EffectsKnown(
        summary=f"{summary}{doubt(unknown)}.",
        notes=[*unknown_note(unknown), *_too_many(len(known.effects) + len(deck.spec.get("effects", ())))],
        question=question,
        effects=known.effects,
        names=shown_names(deck, [*known.effects, *known.not_modelled]),
        groups=known.groups,
        not_modelled=known.not_modelled,
        better_than_printed=known.stronger,
        weaker_than_printed=known.weaker,
    )


def _too_many(effects: int) -> list[Note]:
    message = f"A deck saves up to {limits.EFFECTS} effects, so these cannot all be saved."
    return [note("too_many_effects", message)] if effects > limits.EFFECTS else []
