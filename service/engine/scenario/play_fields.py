"""Whether a question's cards are played, checked against its other fields."""

from service.conditions.tree import PLAYED_ZONES, Distinct
from service.decks.deck import Deck
from service.decks.effects_index import Entry, index_effects
from service.engine import costs
from service.engine.budget import Budget
from service.engine.scenario.question import Question
from service.engine.scenario.timing_fields import Asked
from service.messages import Refusal


def read_play(deck: Deck, question: Question, asked: Asked, budget: Budget) -> tuple[Entry, ...] | None:
    """The deck's effects, or None if nothing is played."""
    if not question.plays:
        for condition, field in asked:
            if played := condition.zones.intersection(PLAYED_ZONES):
                raise Refusal(f"`{min(played)}()` counts what was played, so it needs `play=optimal`.", field)
        return None
    if question.play == "none":
        raise Refusal("`known_effects` implies `play=optimal`, so it excludes `play=none`. Drop one.", "play")
    when, field = asked[0]
    slots_differ = any(len({slot.by for slot in leaf.slots}) > 1 for leaf in when.leaves if isinstance(leaf, Distinct))
    for clashes, what, blamed in (
        (question.draws is not None, "`draws`, which knows no turns. Ask with `turn`", "draws"),
        (question.zone == "face_down", "`zone=face_down`: no play changes those cards. Drop one", "zone"),
        (question.mulligan == "estimate", "`mulligan=estimate`. Ask for `optimal`", "mulligan"),
        (question.given is not None, "`given`, since the player plays for one condition. Drop one", "given"),
        (bool(when.castables), "`castable()`, which plays the lands itself. Ask for `mana() >= n`", field),
        (slots_differ, "a `by` on one slot of `distinct`. Put it on the whole", field),
    ):
        if clashes:
            raise Refusal(f"`play=optimal` cannot be mixed with {what}.", blamed)
    effects = deck.spec.get("effects", {})
    budget.spend(costs.indexing_effects(len(ascii(effects))))
    return tuple(entry for entry in index_effects(deck, effects) if not entry.off)
