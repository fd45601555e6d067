"""The sections that suit any game."""

from dataclasses import replace

from service.conditions.grammar import name_as_written
from service.decks.plan import name_for_tag
from service.engine.scenario import Question
from service.names import fold
from service.questions.distribution import DistributionQuestion, distribution
from service.questions.report.panel import Panel
from service.questions.table import Column, TableQuestion, table
from service.questions.wording import one_line

_TURNS = (1, 3, 5)
_DEAREST = 10
_EARLY = 3  # the costs that players mulligan for
_MOST_GROUPS = 12
# By game: the kinds of card that its players count, each with its selector.
_TYPES = {
    "yugioh": {
        "A monster": "monster",
        "A monster of Level 4 or lower": "monster and level <= 4",
        "A spell": "spell",
        "A trap": "trap",
    },
    "hearthstone": {"A minion": "minion", "A spell": "spell", "A weapon": "weapon", "A location": "location"},
    "lorcana": {"A character": "character", "A song": "song", "An item": "item", "An uninkable card": "uninkable"},
}


def by_copies(panel: Panel) -> None:
    deck, rules, first = panel.deck, panel.deck.rules, min(1, panel.last_turn)
    most = deck.game.max_copies if deck.game and deck.game.max_copies else 4
    room = deck.size - sum(map(panel.deck.copies_of, rules.must_open))
    columns = [Column(label="opening hand", turn=0)]
    columns += [
        Column(label=f"turn {turn}", turn=turn)
        for turn in _TURNS
        if turn <= panel.last_turn and rules.draws_by(turn, panel.question.going or "first")
    ]
    if panel.question.going == "first" and rules.draws_by(1, "second") != rules.draws_by(1, "first"):
        columns.append(Column(label="turn 1, going second", turn=first, going="second"))
    if rules.mulligan.limit and panel.question.method != "simulated":
        columns.append(Column(label="turn 1, with a mulligan for it", turn=first, mulligan="optimal", max_mulligans=1))
    card, copies = "a given card", list(range(1, min(most, room) + 1)) or [0]
    asked = TableQuestion(groups={card: []}, when=name_as_written(card), vary=[card], copies=copies, columns=columns)
    which = f"card, other than {' or '.join(rules.must_open)}," if rules.must_open else "card"
    about = f"The chance of holding any one {which} by its copies in the deck"
    panel.add("Drawing a card", about, table, asked)


def by_cost(panel: Panel) -> None:
    deck = panel.deck
    columns = [
        Column(label=f"Cost {cost} by turn {cost} ({copies} in the deck)", when=f"cards(cost = {cost})", turn=cost)
        for cost, piles in sorted(deck.facts.numbers.get("cost", {}).items())
        if 1 <= cost <= min(_DEAREST, panel.last_turn) and (copies := deck.copies(piles))
    ]
    about = f"The chance of holding a card of each cost on that turn, {panel.plan_in_words}"
    panel.headline(panel.side_by_side("On curve", about, columns, panel.plan), 0, 1)
    if deck.rules.mulligan.limit and not panel.plan.mulligan and panel.question.method != "simulated":
        early = [column for column in columns if column.turn and column.turn <= _EARLY]
        about = "The same when the mulligan is spent on finding that one cost"
        panel.side_by_side(
            "On curve, with a mulligan for it", about, early, Question(mulligan="optimal", max_mulligans=1)
        )


def by_type(panel: Panel) -> None:
    game = panel.deck.game
    columns = [
        Column(label=f"{label} ({copies} in the deck)", when=f"cards({fits})", turn=0)
        for label, fits in _TYPES.get(game.id if game else "", {}).items()
        if (copies := panel.deck.copies_of(f"cards({fits})"))
    ]
    about = f"The chance of at least one in the opening hand, {panel.plan_in_words}"
    section = panel.side_by_side("Types", about, columns, panel.plan)
    panel.headline(section, *[] if panel.findings else [0])


def inkable(panel: Panel) -> None:
    """Lorcana's answer to a land count."""
    if name := name_for_tag(panel.deck, "inkable", "inkable"):
        about = f"Inkable cards in the opening hand, of {panel.deck.copies_of(name)} in the deck, {panel.plan_in_words}"
        panel.add("Ink", about, distribution, DistributionQuestion(**vars(replace(panel.plan, turn=0)), group=name))


def by_group(panel: Panel) -> None:
    turn = min(1, panel.last_turn)
    columns = [
        Column(label=f"{one_line(group, 100)} ({copies} in the deck)", when=name_as_written(group), turn=turn)
        for group in panel.deck.spec.get("groups", ())
        if fold(group) not in panel.covered and (copies := panel.deck.copies_of(group))
    ]
    about = f"The chance of at least one of each by turn {turn}, {panel.plan_in_words}"
    panel.side_by_side("Groups", about, columns[:_MOST_GROUPS], panel.plan)
