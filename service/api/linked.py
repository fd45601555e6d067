"""What a link leaves out of an answer: whatever names more of the deck than its question does."""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from service.decks.deck import Deck
from service.engine.chance import Chance
from service.engine.scenario.question import Question
from service.engine.scenario.timing_fields import opener
from service.messages import Note, Refusal, note
from service.questions.answer import Answer
from service.questions.batch import Batch, Unanswered
from service.questions.report import Report
from service.questions.table import Column, Table
from service.questions.wording import one_line

A = TypeVar("A", bound=Answer)
T = TypeVar("T")

# A refusal may suggest one of the deck's names, or say which zone holds a card.
_NO_ANSWER = "The deck, as it is now, has no answer to this question. Its owner can ask it to see why."

# These speak only of the question and the rules. Any other note, a new one included, keeps just its code.
_OPEN_NOTES = {
    *("castables_apart", "estimate", "given_impossible", "hand_size", "no_facts", "no_policy", "only_the_condition"),
    *("plan_differs", "playing_for_it", "returned_cards", "unconfirmed_rule", "unmentioned", "worse_than_never"),
    *("colourless_mana", "floor", "known_effects", "no_effects", "no_mana", "not_played"),
    *("not_every_build", "only_the_score"),
    *("close_call", "colour_tag", "no_sources", "not_every_split", "too_many_effects", "unnamed_cards"),
}
_OPEN_WITHOUT_GOALS = {"impossible", "shared_card"}  # they quote the condition with its goals written out
_WITHOUT_NAMES = {
    "better_than_printed": "Some effects are modelled as better than the cards are.",
    "hidden_tag": "The deck's own group of lands differs from the cards that make mana.",
    "illegal_hand": "This hand lacks a card that the rules demand of an opening hand.",
    "impossible": "No cards that can come up in time meet every part of the question.",
    "left_out": "Some effects are left out of this floor.",
    "no_curve": "Some spells have no chances: the cost cannot be read, or the deck runs out first.",
    "plan_not_applied": "The deck's `plan` could not be tried on this hand.",
    "printing_assumed": "Some cards have no printing, and take the numbers of their newest.",
    "printings_apart": "`different` counts two printings of one card as two.",
    "resizes_group": "Varying these cards also changes the size of other groups.",
    "section_left_out": "A section is left out.",
    "shared_card": "One card can count towards two parts of the condition.",
    "simplified_lands": "Some lands are simplified.",
    "simplified_ramp": "Some ramp is simplified.",
    "unseen_cards": "A variant adds cards that the question takes for any others.",
    "unplayed_cards": "Some cards that draw, search or make mana are never played.",
    "weaker_than_printed": "Some effects are modelled as worse than the cards are.",
    "unknown_cards": "No facts are known for some cards, so the chances may be wrong.",
}
_WITHHELD = "Only the deck's owner can read this note."


def without_cause(refusal: Refusal) -> Refusal:
    return type(refusal)(_NO_ANSWER)


def discreet(answer: A, deck: Deck) -> A:
    if getattr(answer, "method", None) == "floor":
        answer = _without_left_out(answer)
    changes: dict[str, Any] = {
        "summary": _plain_text(answer.summary, deck),
        "notes": [_plain_note(each, deck) for each in answer.notes],
        "question": _without_plan(answer.question, deck),
    }
    if isinstance(answer, Batch):
        changes["answers"] = [_batch_part(part, deck) for part in answer.answers]
    if isinstance(answer, Report):
        changes["sections"] = [discreet(section, deck) for section in answer.sections]
    if isinstance(answer, Table):
        changes["columns"] = [_plain_column(column, deck) for column in answer.columns]
        changes["question"] = replace(changes["question"], columns=changes["columns"])
    return replace(answer, **changes)


def _batch_part(part: Answer | Unanswered, deck: Deck) -> Answer | Unanswered:
    return replace(part, detail=_NO_ANSWER, errors=[]) if isinstance(part, Unanswered) else discreet(part, deck)


def _without_left_out(part: Any) -> Any:
    """Each chance of a floor names the effects that it does without, and each kind keeps its chances elsewhere."""
    if isinstance(part, Chance):
        return replace(part, left_out=None)
    if is_dataclass(part) and not isinstance(part, type | Question):
        return replace(part, **{field.name: _without_left_out(getattr(part, field.name)) for field in fields(part)})
    if isinstance(part, list | tuple):
        return getattr(part, "_make", list)(map(_without_left_out, part))  # a NamedTuple stays one
    return part


def _plain_note(told: Note, deck: Deck) -> Note:
    code = told["code"]
    if code in _OPEN_NOTES or (code in _OPEN_WITHOUT_GOALS and not deck.spec.get("goals")):
        return told
    return note(code, _WITHOUT_NAMES.get(code, _WITHHELD))


def _plain_text(text: str, deck: Deck) -> str:
    """Without the words that questions/wording.py takes from the deck's own `plan` and `must_open`."""
    if keep := deck.spec.get("plan", {}).get("keep"):
        text = text.replace(f", keeping {one_line(', then '.join(keep), 100)}", "")
    if names := deck.spec.get("rules", {}).get("must_open"):
        text = text.replace(f"hands without {one_line(opener(tuple(names)).text)}", "hands without an opener")
    return text


def _plain_column(column: Column, deck: Deck) -> Column:
    label = _plain_text(column.label or "", deck)
    is_cut_short = label.endswith("...")
    return replace(_without_plan(column, deck), label=label.partition(", keeping ")[0] if is_cut_short else label)


def _without_plan(question: T, deck: Deck) -> T:
    """The question as understood repeats the deck's `plan`."""
    plan: dict[str, Any] = dict(deck.spec.get("plan", {}))
    if not isinstance(question, Question) or question.mulligan != "fixed":
        return question
    hidden: dict[str, Any] = {
        field: None for field in ("keep", "prefer") if getattr(question, field) == plan.get(field)
    }
    return replace(question, **hidden)
