"""Magic's sections: the hand that is kept, land drops, each spell on curve, and the colours."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from service.conditions.grammar import name_as_written
from service.conditions.mana_costs import read_cost
from service.decks.facts import COLOUR_NAMES
from service.decks.plan import name_for_lands, usual_plan
from service.engine.scenario import Question
from service.messages import listing, note, plural
from service.questions.copies import CopiesQuestion, copies
from service.questions.distribution import DistributionQuestion, distribution
from service.questions.mana import Mana, OnCurveRow, mana
from service.questions.report.panel import Panel
from service.questions.spells import Spell, commanders, spells_of
from service.questions.table import Column, TableQuestion, table
from service.questions.wording import one_line, percent

_COLOURS = COLOUR_NAMES | {"C": "colourless"}
_LAST_DROP = 6
_ENOUGH = 0.9  # of the games with the lands: the bar of Frank Karsten's tables for a one-drop
_WORST_NAMED = 3
# A colour is short only if it costs this much of `on_curve`, so that one late or splashed card does not decide it.
_WORTH_MENDING = 0.015
_A_SPLASH = 0.15  # of the spells. So few may be there to be discarded or put into play, and never to be cast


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
    if (lands := name_for_lands(deck)) is None:
        return False
    panel.covered |= {"land", "lands"}
    count = panel.deck.copies_of(lands)
    if not panel.plan.mulligan and (usual := usual_plan(deck)):
        panel.plan = Question(mulligan="fixed", **usual)
        first, *later = [keep.rpartition(" ")[2].replace("..", " to ") for keep in usual["keep"]]
        panel.plan_in_words = f"under a plan that keeps {first} lands, and after a mulligan {', then '.join(later)}"
    panel.assumes = ["with mulligans"] if panel.plan.mulligan else []
    on_curve = _on_curve(panel) if "land" in deck.facts.tags and spells_of(deck) else None
    if on_curve and panel.plan.mulligan:
        panel.plan_in_words = "under that plan"
    opening = DistributionQuestion(**vars(replace(panel.plan, turn=0)), group=lands)
    about = f"Lands in the hand that is kept, of {count} in the deck, {panel.plan_in_words}"
    panel.findings.append(plural(count, "land"))
    panel.add("The opening hand", about, distribution, opening)
    if panel.plan.mulligan:
        about = f"The cards that are kept, {panel.plan_in_words}" + "; a free mulligan costs none" * bool(
            deck.rules.mulligan.free
        )
        panel.headline(panel.side_by_side("Mulligans", about, _hand_sizes(panel), panel.plan), 0)
    drops = [
        Column(label=f"{plural(turn, 'land')} by turn {turn}", when=f"{lands} >= {turn}", turn=turn)
        for turn in range(2, min(_LAST_DROP, panel.last_turn, count) + 1)
    ]
    about = f"From the draws alone, with no spell played, {panel.plan_in_words}"
    panel.headline(panel.side_by_side("Land drops", about, drops, panel.plan), 1)
    if on_curve:
        _colours(panel, lands, on_curve)
    return True


def _on_curve(panel: Panel) -> Mana | None:
    by_turn = [spell for spell in spells_of(panel.deck) if spell.card in commanders(panel.deck) and spell.turn][:2]
    section = panel.add("Each spell on curve", "", mana, panel.plan, shares=1.8 if by_turn else 1.3)
    if section and section.on_curve:
        chances = {row.spell.card: row.castable for row in section.rows if row.castable}
        worst = sorted(chances, key=lambda card: chances[card].probability)[:_WORST_NAMED]
        named = [f"{one_line(card, 100)} ({chances[card].percent})" for card in worst]
        panel.say(
            f"The chance that {'lands alone' if panel.question.ramp is False else 'lands and ramp'} pay on that turn, "
            f"in all games and with enough lands, {panel.plan_in_words}. Cast worst: {listing(named)}"
        )
        panel.findings.append(f"spells on curve in {section.on_curve.percent}")
        panel.findings += [f"worst cast is {named[0]}"] * (len(chances) > 1)
    for at, spell in enumerate(by_turn):
        _commander(panel, spell, shares=1.7 + len(by_turn) - at - 1)
    return section


def _commander(panel: Panel, spell: Spell, shares: float) -> None:
    assert spell.turn
    when = f"castable({name_as_written(spell.card if spell.cost == spell.mana_cost else spell.cost)})"
    turns = range(max(1, spell.turn - 2), min(spell.turn + 2, panel.last_turn) + 1)
    columns = [Column(label=f"By turn {turn}", when=when, turn=turn) for turn in turns]
    about = f"The chance of paying for {one_line(spell.card, 100)}, {spell.cost}, {panel.plan_in_words}"
    if columns:
        asked = TableQuestion(**vars(panel.plan), columns=columns)
        panel.add(f"The commander: {spell.card}", about, table, asked, shares)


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


def _colours(panel: Panel, lands: str, on_curve: Mana) -> None:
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
    if missing := _colours_nothing_makes(panel, demands, on_curve):
        panel.notes.append(note("no_sources", f"Nothing makes {' or '.join(missing)} mana, which a spell needs."))
    losses = [
        (_weight_of(demand, on_curve) * (1 - cell.probability), at)
        for at, (demand, cell) in enumerate(zip(demands, cells, strict=False))
        if cell and cell.probability < _ENOUGH
    ]
    loss, at = max(losses, default=(0, 0))
    if loss < _WORTH_MENDING:
        return
    if not panel.deck.copies_of(demands[at].sources):
        is_a_plan = _weight_of(demands[at], on_curve) > _A_SPLASH and _COLOURS[demands[at].colour] in missing
        panel.findings += [f"nothing makes {_COLOURS[demands[at].colour]}"] * is_a_plan
        return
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


def _rows_of(demand: _Demand, on_curve: Mana) -> list[OnCurveRow]:
    """The spells that ask as much of the colour as early."""
    return [row for row in on_curve.rows if demand in _demands_of(row.spell)]


def _weight_of(demand: _Demand, on_curve: Mana) -> float:
    """The share of the spells that make this demand, and that other mana than its sources does not pay for."""
    short = [row for row in _rows_of(demand, on_curve) if row.given_lands and row.given_lands.probability < _ENOUGH]
    return sum(row.spell.weight for row in short) / sum(row.spell.weight for row in on_curve.rows)


def _colours_nothing_makes(panel: Panel, demands: Sequence[_Demand], on_curve: Mana) -> list[str]:
    lacking = [each for each in demands if not panel.deck.copies_of(each.sources)]
    made = {
        each.colour
        for each in lacking
        if any(row.castable and row.castable.probability > 0.001 for row in _rows_of(each, on_curve))
    }
    return list(dict.fromkeys(_COLOURS[each.colour] for each in lacking if each.colour not in made))


def _demands_of(spell: Spell) -> list[_Demand]:
    if not spell.turn or len(payments := read_cost(spell.cost).payments) > 1:
        return []
    return [_Demand(colour, symbols, spell.turn) for colour, symbols in payments[0].pips if colour in _COLOURS]


def _demands(panel: Panel) -> list[_Demand]:
    """For each colour, the spells that ask the most of it: no other wants as many symbols as early."""
    found = {each for spell in spells_of(panel.deck) for each in _demands_of(spell) if each.turn <= panel.last_turn}
    hardest = [
        each
        for each in found
        if not any(
            o != each and o.colour == each.colour and o.symbols >= each.symbols and o.turn <= each.turn for o in found
        )
    ]
    return sorted(hardest, key=lambda each: (list(_COLOURS).index(each.colour), each.turn))
