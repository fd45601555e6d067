"""A scenario in plain words, for summaries and column labels."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from service.decks.deck import Deck
from service.decks.identity import shown_condition, shown_name, shown_names
from service.engine.chance import Chance
from service.engine.scenario import ByTurn, Fixed, Never, Scenario, TopCards
from service.messages import listing, plural

_POLICIES = {
    "never": "with no mulligan",
    "if_needed": "taking a mulligan if needed",
    "optimal": "with the best mulligans",
    "estimate": "by the published mulligan estimate",
}


def one_line(text: str, most: int = 200) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 3] + "..."


def condition_in_words(scenario: Scenario) -> str:
    return one_line(shown_condition(scenario.deck, scenario.when.text))


def percent(chance: Chance | None) -> str:
    return chance.percent if chance else "undefined"


def as_percent(target: float) -> str:
    return f"{float(Fraction(str(target)) * 100):.10g}%"


def cards_in_words(cards: Mapping[str, int], deck: Deck | None = None) -> str:
    shown = shown_names(deck, cards) if deck else {}
    return (
        one_line(listing([f"{count} {shown.get(name, name)}" for name, count in cards.items() if count])) or "no cards"
    )


def each_of(names: Sequence[str], deck: Deck) -> str:
    return one_line(("each of " if len(names) > 1 else "") + listing([shown_name(deck, name) for name in names]))


def moment(scenario: Scenario) -> str:
    """'by turn 2 (going first, with no mulligan)'."""
    timing = scenario.timing
    if isinstance(timing, TopCards):
        when = f"in {plural(timing.draws, 'card')} drawn"
    elif timing.face_down:
        when = f"among the {plural(scenario.cards_face_down, 'face-down card')}"
    else:
        when = turn_in_words(scenario)
    return when + circumstances(scenario)


def turn_in_words(scenario: Scenario) -> str:
    if not scenario.turn:
        return "in the opening hand"
    return f"{'by' if scenario.when.latest_deadline is None else 'as of'} turn {scenario.turn}"


def circumstances(scenario: Scenario) -> str:
    """' (going first, with no mulligan)'."""
    rules, words = scenario.deck.rules, []
    if isinstance(scenario.timing, ByTurn):
        words.append(f"going {scenario.timing.going}")
        if scenario.opener:
            mended = "redrawing" if rules.must_open_by == "redraw" else "swapping a card in"
            words.append(f"{mended} hands without {one_line(scenario.opener.text)}")
        elif scenario.question.hand is None and rules.mulligan.limit and not _has_own_rule(scenario):
            words.append(_POLICIES[scenario.policy.name])
    return in_brackets(words + assumptions(scenario))


def assumptions(scenario: Scenario) -> list[str]:
    """What a reader could not guess from the turn and the policy's name."""
    question, policy, words = scenario.question, scenario.policy, []
    if scenario.given:
        words.append(f"given {one_line(shown_condition(scenario.deck, scenario.given.text), 100)}")
    if scenario.effects is not None:
        words.append("playing the cards")
    if scenario.mana and question.ramp is False:
        words.append("with no ramp")
    if isinstance(policy, Fixed):
        words.append("under a fixed mulligan plan")
    if policy.keep and _has_own_rule(scenario):
        words.append(f"keeping {one_line(', then '.join(keep.text for keep in policy.keep), 100)}")
    if not isinstance(policy, Never) and policy.limit < scenario.deck.rules.mulligan.limit:
        words.append(f"at most {plural(policy.limit, 'mulligan')}")
    if question.hand is not None:
        words.append(f"starting from {cards_in_words(question.hand, scenario.deck)}")
    if question.removed:
        words.append(f"with {cards_in_words(question.removed, scenario.deck)} removed")
    return words


def _has_own_rule(scenario: Scenario) -> bool:
    policy = scenario.policy
    return isinstance(policy, Fixed) or [keep.text for keep in policy.keep] not in ([], [scenario.when.text])


def in_brackets(words: Sequence[str]) -> str:
    return f" ({', '.join(words)})" if words else ""


def label(scenario: Scenario) -> list[str]:
    """['turn 1', 'optimal']."""
    timing = scenario.timing
    if isinstance(timing, TopCards):
        return [plural(timing.draws, "card")]
    words = ["face down" if timing.face_down else f"turn {timing.turn}"]
    if timing.going == "second":
        words.append("going second")
    if not isinstance(scenario.policy, Never | Fixed):
        words.append(scenario.policy.name.replace("_", " "))
    return words
