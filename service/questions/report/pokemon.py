"""Pokémon's sections: the start, the Basics, and what may be prized."""

from service.conditions.grammar import name_as_written
from service.decks.plan import name_for_tag
from service.engine.scenario import Question
from service.names import fold
from service.questions.distribution import DistributionQuestion, distribution
from service.questions.report.any_game import by_copies
from service.questions.report.panel import Panel
from service.questions.table import Column
from service.questions.wording import one_line

_MOST_COPIES = 4


def pokemon_sections(panel: Panel) -> bool:
    """False for a deck whose hands need no opener, or that has none."""
    rules = panel.deck.rules
    if not (rules.hand and len(rules.must_open) == 1 and (count := panel.deck.copies_of(rules.must_open[0]))):
        return False
    panel.covered |= {fold(rules.must_open[0]), "pokemon", "pokémon", "trainer", "energy"}
    panel.plan_in_words = "from a hand with a Basic"
    basic, dealt = name_as_written(rules.must_open[0]), rules.hand[panel.question.going or "first"]
    start = [Column(label="A mulligan", when=f"{basic} = 0", draws=dealt)] * (rules.must_open_by == "redraw")
    start.append(Column(label="A lone Basic", when=f"{basic} = 1", turn=0))
    for label, tag in (("A Supporter", "supporter"), ("An Energy", "energy")):
        if (name := name_for_tag(panel.deck, tag, tag)) and panel.last_turn:
            start.append(
                Column(label=f"{label} in hand on turn 1 ({panel.deck.copies_of(name)} in the deck)", when=name, turn=1)
            )
    about = "What the hand holds before any card is played"
    panel.headline(panel.side_by_side("The start", about, start, Question()), 0, 1, 2)
    opening = DistributionQuestion(group=rules.must_open[0], turn=0)
    panel.add("Basics", f"Basics in the hand that is kept, of {count} in the deck", distribution, opening)
    if rules.face_down:
        about = f"The chance of lying among the {rules.face_down} prizes; a Basic is safer, since the hand holds one"
        panel.side_by_side("What may be prized", about, _prized(panel), Question(zone="face_down"))
    by_copies(panel)
    return True


def _prized(panel: Panel) -> list[Column]:
    """One card stands for all that have as many copies, and as many Basics among them."""
    deck = panel.deck
    basics = deck.piles_of(deck.rules.must_open[0], "rules.must_open")
    examples: dict[tuple[int, int], tuple[str, str]] = {}
    for printed, cards in panel.cards_by_printed_name().items():
        piles = sum(deck.piles_of(card, "cards") for card in cards)
        if (copies := deck.copies(piles)) <= _MOST_COPIES:
            union = " + ".join(map(name_as_written, cards))
            examples.setdefault((copies, deck.copies(piles & basics)), (one_line(printed, 100), union))
    columns = []
    for (copies, basic), (printed, union) in sorted(examples.items()):
        which = f"{copies}-of{' Basic' * bool(basic)}, like {printed}"
        columns.append(Column(label=f"{'Any of a' if copies > 1 else 'A'} {which}", when=f"{union} >= 1"))
        if copies == 2:
            columns.append(Column(label=f"Both of a {which}", when=f"{union} = 2"))
    return columns
