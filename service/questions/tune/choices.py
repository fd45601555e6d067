"""What a tuning may change: the names that it varies, and the builds that their bounds allow."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from service import limits
from service.decks.deck import Deck, open_deck
from service.decks.identity import printed_cards
from service.decks.legality import size_warnings
from service.decks.piles import members
from service.decks.references import Renaming, mentions
from service.decks.renaming import hidden_tags
from service.engine import Budget, costs
from service.engine.scenario import Sweep
from service.messages import Refusal, plural, quoted
from service.names import OTHER, did_you_mean, fold
from service.questions.aims import AimsQuestion, is_on_curve, score_of
from service.questions.shelf import Shelf
from service.questions.space import Space, most_allowed, read_bounds
from service.questions.tune import lands


@dataclass(frozen=True, kw_only=True)
class TuneQuestion(AimsQuestion):
    vary: Sequence[str] | None = None
    min: Mapping[str, int] | None = None
    max: Mapping[str, int] | None = None
    sizes: Sequence[int] | None = None
    max_swaps: int | None = None
    min_gain: float = 0.001
    format: str | None = None


class Choices(NamedTuple):
    deck: Deck  # with every varied card, if only at 0 copies
    sweep: Sweep
    cards: Sequence[str | None]  # for each varied name, its key in the deck's `cards`; None for a group or `other`
    space: Space


def choices_for(deck: Deck, question: TuneQuestion, shelf: Shelf, budget: Budget) -> Choices:
    vary = _names(deck, question, shelf, budget)
    deck = _listing(deck, vary, question, budget)
    sizes = _legal_sizes(deck, question.sizes or [deck.size])
    sweep, spellings = Sweep(vary, None, max(0, max(sizes) - deck.size)), list(deck.spec.get("cards", ()))
    piles = [_one_pile(deck, sweep, name) for name in vary]
    cards = [spellings[at] if (at := pile.bit_length() - 1) < len(spellings) else None for pile in piles]
    if is_on_curve(deck, question):
        _check_lands_alone(deck, vary, piles, sizes)
    start = tuple(map(deck.copies, piles))
    totals = [sum(start) + size - deck.size for size in sizes]
    allowed = most_allowed(replace(deck), piles, max(0, *totals))
    for at, card in enumerate(cards):
        if card and card in deck.facts.cards and not lands.fits_the_commander(deck, deck.facts.cards[card]):
            allowed[at] = start[at]
    lows = read_bounds(deck, vary, question.min, "min", [0] * len(vary))
    highs = list(map(min, allowed, read_bounds(deck, vary, question.max, "max", allowed)))
    most_swaps = min(limits.TUNING_SWAPS, limits.TUNING_SWAPS if question.max_swaps is None else question.max_swaps)
    space = Space(lows, highs, totals, start, most_swaps)
    _check_bounds(space, vary, sizes)
    return Choices(deck, sweep, cards, space)


def _names(deck: Deck, question: TuneQuestion, shelf: Shelf, budget: Budget) -> list[str]:
    vary = list(question.vary or _usual_names(deck, question, budget))
    if question.format is not None:
        if not (deck.game and deck.game.catalogue == "mtg"):
            raise Refusal("`format` adds Magic's lands, and this is no Magic deck. Drop it, or set `game`.", "format")
        legal = shelf.legal_lands(question.format)
        budget.spend(costs.reading_lands(len(legal)))
        named = set(map(fold, vary))
        vary += [name for name in lands.lands_of_a_format(deck, legal) if fold(name) not in named]
    if not vary:
        raise Refusal("The deck has nothing that a tuning would change unasked. Name some cards in `vary`.", "vary")
    return vary


def _usual_names(deck: Deck, question: TuneQuestion, budget: Budget) -> list[str]:
    """Lands, if they are what pays. Otherwise the cards and numbered groups that the aims count."""
    scenarios = score_of(deck, question, budget).scenarios
    if any(scenario.mana for scenario in scenarios):
        return lands.usual_lands(deck)
    counted = 0
    for name in (name for scenario in scenarios for name in scenario.when.names):
        counted |= deck.piles_of(name, "when")
    names = [
        each.spelling
        for each in deck.names.values()
        if each.kind in ("card", "numbered group") and each.piles & counted
    ]
    if len(names) > limits.TUNED_NAMES:
        raise Refusal(f"The aims count over {limits.TUNED_NAMES} cards. Name those that may change in `vary`.", "vary")
    return names


def _listing(deck: Deck, vary: Sequence[str], question: TuneQuestion, budget: Budget) -> Deck:
    """A card that the deck lacks starts at 0. A name that nothing knows is taken for a slip."""
    named = {name: deck.look_up(name) for name in vary if fold(name) != OTHER}
    tags = {name: 1 for name, each in named.items() if each and each.kind == "tag"}
    also_cards = printed_cards({"game": deck.spec.get("game"), "cards": tags}, deck.catalogue)  # such as Island
    new = {name: 0 for name, each in named.items() if each is None or name in also_cards}
    if new:
        budget.spend(costs.checking_a_deck(deck.characters + 20 * len(new)))
        before = deck
        spec = Renaming(hidden_tags(deck, new), deck.facts.tags).deck(deck.spec)
        deck = open_deck({**spec, "cards": spec.get("cards", {}) | new}, deck.catalogue)
        asked = {fold(it.name) for each in (question, *(question.aims or ())) for it in mentions(each.when or "")}
        for name in new:
            if not (name in deck.facts.cards or fold(name) in deck.zone_of or fold(name) in asked):
                hint = did_you_mean(name, [each.spelling for each in before.names.values()])
                hint = hint or " Check its spelling, or add it to `cards` with 0 copies and give it `facts`."
                raise Refusal(f"{quoted(name)} in `vary` is neither in the deck nor in a card catalogue.{hint}", "vary")
    if deck.spec.get("groups") and deck.spec.get("cards") and deck.game and deck.game.catalogue == "mtg":
        unplayed = [name for name in vary if deck.piles_if_any(name) & deck.facts.tagged("land") & ~deck.filled_piles]
        if groups := lands.groups_with(deck, unplayed):
            return open_deck({**deck.spec, "groups": deck.spec["groups"] | groups}, deck.catalogue)
    return deck


def _one_pile(deck: Deck, sweep: Sweep, name: str) -> int:
    piles, named = sweep.piles_of(deck, name, "vary"), deck.look_up(name)
    if named and (len(list(members(piles))) != 1 or named.kind in ("group", "selector", "tag")):
        what = "stands for several cards" if piles.bit_count() > 1 else f"is a {named.kind}"
        raise Refusal(f"{quoted(name)} in `vary` {what}. Name cards, numbered groups or `other`.", "vary")
    return piles


def _legal_sizes(deck: Deck, sizes: Sequence[int]) -> list[int]:
    """Any size will do for a deck whose own is not legal."""
    game = deck.game
    if game is None or size_warnings(deck, game):
        return sorted(set(sizes))
    warnings = {size: size_warnings(replace(deck, size=size), game) for size in sorted(set(sizes))}
    if all(warnings.values()):
        raise Refusal(f"None of `sizes` is legal. {warnings[min(sizes)][0]['message'].partition(';')[0]}.", "sizes")
    return [size for size, said in warnings.items() if not said]


def _check_lands_alone(deck: Deck, vary: Sequence[str], piles: Sequence[int], sizes: Sequence[int]) -> None:
    why = "With no `aims`, lands are swapped for lands"
    for name, pile in zip(vary, piles, strict=True):
        if not pile & deck.facts.tagged("land"):
            raise Refusal(f"{why}, and {quoted(name)} in `vary` is none. Drop it, or give `aims`.", "vary")
    if list(sizes) != [deck.size]:
        raise Refusal(f"{why}, so the size stays {deck.size}. Drop `sizes`, or give `aims`.", "sizes")


def _check_bounds(space: Space, vary: Sequence[str], sizes: Sequence[int]) -> None:
    for name, low, high in zip(vary, space.lows, space.highs, strict=True):
        if low > high:
            message = f"`min` asks for {low} of {quoted(name)}, but `max`, the game or the deck's size allows {high}."
            raise Refusal(message, "min")
    fewest, most = sum(space.lows), sum(space.highs)
    if max(space.totals) < 0:
        message = f"The cards that are not varied are more than {max(sizes):,} by themselves."
        raise Refusal(f"{message} Vary more names, such as `other`, or raise `sizes`.", "sizes")
    if not any(fewest <= total <= most for total in space.totals):
        raise Refusal(
            f"No build meets the bounds. In a deck of {sizes[0]:,} the varied names must hold "
            f"{plural(space.totals[0], 'card')}, but `min` and `max` allow {fewest:,} to {most:,}.",
            "min" if fewest > space.totals[0] else "max",
        )
    if not space.allows(first := space.first()):
        message = f"The nearest build within `min`, `max` and `sizes` takes {plural(space.swaps(first), 'swap')}."
        raise Refusal(f"{message} Raise `max_swaps`, or widen those.", "max_swaps")
