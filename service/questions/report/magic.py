"""Magic's sections: the hand that is kept, land drops, each spell on curve, and the colours."""

from dataclasses import replace
from typing import NamedTuple

from service.conditions.mana_costs import read_cost
from service.decks.facts import COLOUR_NAMES
from service.engine.scenario import Question
from service.messages import note, plural
from service.questions.copies import CopiesQuestion, copies
from service.questions.distribution import DistributionQuestion, distribution
from service.questions.mana import mana, spells_of
from service.questions.report.panel import Panel
from service.questions.table import Column
from service.questions.wording import percent

_COLOURS = COLOUR_NAMES | {"C": "colourless"}
_LAST_DROP = 6
_ENOUGH = 0.9  # of the games with the lands: the bar of Frank Karsten's tables for a one-drop


class _Demand(NamedTuple):
    colour: str
    symbols: int
    turn: int

    @property
    def sources(self) -> str:
        return f"sources({self.colour})"

    @property
    def when(self) -> str:
        return f"{self.sources} >= {self.symbols}"

    @property
    def in_words(self) -> str:
        return f"{f'{{{self.colour}}}' * self.symbols} on turn {self.turn}"


def magic_sections(panel: Panel) -> bool:
    """False for a deck that has no lands to speak of."""
    deck = panel.deck
    plays_lands = deck.game.catalogue == "mtg" if deck.game else "land" in deck.facts.tags
    lands = panel.tag("land", "lands") if plays_lands else None
    if lands is None:
        return False
    panel.covered |= {"land", "lands"}
    count = panel.deck.copies_of(lands)
    if not panel.plan.mulligan and deck.rules.mulligan.limit:
        panel.plan, panel.plan_in_words = _usual_plan(panel, lands, count)
    opening = DistributionQuestion(**vars(replace(panel.plan, turn=0)), group=lands)
    about = f"Lands in the hand that is kept, of {count} in the deck, {panel.plan_in_words}"
    panel.findings.append(plural(count, "land"))
    panel.add("The opening hand", about, distribution, opening)
    if panel.plan.mulligan:
        panel.plan_in_words = "under that plan"
        about = "The cards that are kept, under that plan" + "; a free mulligan costs none" * bool(
            deck.rules.mulligan.free
        )
        panel.headline(panel.side_by_side("Mulligans", about, _hand_sizes(panel), panel.plan), 0)
    drops = [
        Column(label=f"{plural(turn, 'land')} by turn {turn}", when=f"{lands} >= {turn}", turn=turn)
        for turn in range(2, min(_LAST_DROP, panel.last_turn, count) + 1)
    ]
    about = f"From the draws alone, with no spell played, {panel.plan_in_words}"
    panel.headline(panel.side_by_side("Land drops", about, drops, panel.plan), 1)
    if "land" in deck.facts.tags and spells_of(deck):
        about = (
            f"The chance that lands alone pay on that turn, in all games and with enough lands, {panel.plan_in_words}"
        )
        panel.add("Each spell on curve", about, mana, panel.plan)
        _colours(panel, lands)
    return True


def _usual_plan(panel: Panel, lands: str, count: int) -> tuple[Question, str]:
    """After Frank Karsten's 2022 plan. A deck with very few or very many lands is built to keep other hands."""
    free, share = min(1, panel.deck.rules.mulligan.free), count / panel.deck.size
    low, high = (1, 4) if share < 0.28 else (2, 6) if share > 0.5 else (2, 5)
    keeps = [(low + 1, high)] * free + [(low, high), (low, high - 1)]
    plan = Question(
        mulligan="fixed",
        keep=[f"{lands} in {fewest}..{most}" for fewest, most in keeps],
        prefer=[f"{lands} = {wanted}" for wanted in (low + 1, low, low + 2, low - 1)],
        max_mulligans=3 + free,
    )
    first, *later = [f"{fewest} to {most}" for fewest, most in keeps]
    return plan, f"under a plan that keeps {first} lands, and after a mulligan {', then '.join(later)}"


def _hand_sizes(panel: Panel) -> list[Column]:
    deck, rule = panel.deck, panel.deck.rules.mulligan
    if rule.penalty == "none" or rule.keep_draws or not (deck.facts.cards and deck.rules.hand):
        return []
    most = min(rule.limit, panel.plan.max_mulligans or deck.spec.get("plan", {}).get("max_mulligans", rule.limit))
    dealt = deck.rules.hand[panel.question.going or "first"]
    return [
        Column(label=f"A hand of {dealt - lost}", when=f"cards(land or not land) = {dealt - lost}", turn=0)
        for lost in range(min(max(0, most - rule.free), 3, dealt) + 1)
    ]


def _colours(panel: Panel, lands: str) -> None:
    demands = [each for each in _demands(panel) if panel.deck.copies_of(each.sources) < panel.deck.copies_of(lands)]
    columns = [
        Column(
            label=f"Sources for {each.in_words} ({panel.deck.copies_of(each.sources)} in the deck)",
            when=each.when,
            given=f"{lands} >= {each.turn}",
            turn=each.turn,
        )
        for each in demands
    ]
    about = "The hardest costs: the chance of holding their sources, tapped or not, in games with enough lands"
    section = panel.side_by_side("Colours", about, columns, panel.plan)
    cells = section.rows[0].cells if section else ()
    missing = dict.fromkeys(_COLOURS[each.colour] for each in demands if not panel.deck.copies_of(each.sources))
    if missing:
        panel.findings.append(f"no land makes {' or '.join(missing)}")
        panel.notes.append(note("no_sources", f"No land makes {' or '.join(missing)} mana, which a spell needs."))
    chances = [
        (cell.probability, at) for at, cell in enumerate(cells) if cell and _COLOURS[demands[at].colour] not in missing
    ]
    if not chances or min(chances)[0] >= _ENOUGH:
        return
    at = min(chances)[1]
    short, others = demands[at], f"cards(land and not {demands[at].sources})"
    now = panel.deck.copies_of(short.sources)
    panel.findings.append(f"{_COLOURS[short.colour]} is short")
    asked = replace(panel.plan, when=short.when, given=columns[at].given, turn=short.turn)
    more = CopiesQuestion(**vars(asked), vary=[short.sources], trade=others, target=_ENOUGH)
    if fewest := panel.add(f"The colour that is short: {_COLOURS[short.colour]}", "", copies, more):
        panel.say(
            f"{short.in_words} has {percent(cells[at])} with {plural(now, 'source')}, and would have "
            f"{fewest.chance.percent} with {fewest.best_copies}, in place of other lands"
        )


def _demands(panel: Panel) -> list[_Demand]:
    """For each colour, the spells that ask the most of it: no other wants as many symbols as early."""
    found = {
        _Demand(colour, symbols, spell.turn)
        for spell in spells_of(panel.deck)
        if panel.deck.spec.get("cards", {}).get(spell.card) != 0
        if spell.turn and spell.turn <= panel.last_turn and len(payments := read_cost(spell.mana_cost).payments) == 1
        for colour, symbols in payments[0].pips
        if colour in _COLOURS
    }
    hardest = [
        each
        for each in found
        if not any(
            o != each and o.colour == each.colour and o.symbols >= each.symbols and o.turn <= each.turn for o in found
        )
    ]
    return sorted(hardest, key=lambda each: (list(_COLOURS).index(each.colour), each.turn))
