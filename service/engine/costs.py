"""What each piece of work is charged, in units of about a microsecond. `make bench ARGS=memory` shows the worst cases.

A few are dearer than they take, so that the budget bounds memory as well as time.
"""

from collections.abc import Sequence

# Settling a question


def parsing(characters: int) -> float:
    return 3 * characters


def rebuilding_a_deck(characters: int) -> float:
    return 30 + characters / 3


def knowing_effects(piles: int, abilities: int, conditions: list[str]) -> float:
    """Each spell may look through every mana ability for its colours, and write out the conditions of some."""
    return 500 + piles * (150 + 4 * abilities + sum(8 + len(each) / 25 for each in conditions))


def borrowing_effects(piles: int) -> float:
    """Rebuilding the deck with their groups."""
    return 2_000 + 35 * piles


def indexing_effects(characters: int) -> float:
    return 20 + characters / 2


def loading(characters: int) -> float:
    return 60 + characters / 30


def reading_a_list(lines: int, characters: int) -> float:
    """And merging it into a deck."""
    return 3_000 + 150 * lines + 3 * characters


def checking_a_deck(characters: int) -> float:
    """By its schema, and then in the catalogue."""
    return 300 + characters


def settling_costs(castables: int, piles: int) -> float:
    return castables * (10 + piles)


def rewriting(tests: int) -> float:
    return 10 + 8 * tests


def resolving(piles: int) -> float:
    return 25 + piles / 3


def naming(names: int) -> float:
    return 2 + 1.5 * names


def merging(names: int) -> float:
    return 10 + 4 * names


def splitting(classes: int, single_cards: int) -> float:
    return 1 + classes / 3 + single_cards


def picking_a_part(parts: int) -> float:
    return 1 + parts / 4


def indexing_classes(classes: int, names: int, piles: int) -> float:
    return classes * names / 6 + piles


def placing(names: int, piles: int) -> float:
    return names * (5 + names / 5 + piles / 2)


def one_outcome(classes: int) -> float:
    return 6 + classes / 2


# Formulas and diagrams


def compiling_a_test(classes: int) -> float:
    return 5 + classes / 2


def hall_union(slots: int, new_unions: int) -> float:
    return 10 + slots / 2 + 5 * new_unions


def outlining(cells: int) -> float:
    return 2 + cells / 2


def diagram_node(children: int) -> float:
    return 5 + 1.5 * children


def shrinking_a_join(parts: int) -> float:
    return 6 + 1.8 * parts


def shrinking_a_threshold(cells_summed: int) -> float:
    return 3 + cells_summed / 2


def finding_a_remainder(levels: int, nodes: int, children: int) -> float:
    return 5 + levels + nodes + children / 5


def new_remainder(children: int) -> float:
    return 6 + children


def simplifying(cells: int) -> float:
    return 1.5 + cells / 5


# Polynomials in big integers


def product(bits: int, other_bits: int) -> float:
    """Karatsuba, on pieces as long as the shorter."""
    short, long = sorted((max(bits, 30), max(other_bits, 30)))
    return float(long / 4000 + long / short * 7 * (short / 2100) ** (1.585 if short > 2100 else 2))


def new_counter(length: int) -> float:
    return 5 + length / 50


def adding_filler(slots: int, width: int, draws: int) -> float:
    return 1 + slots * (product(4 * width, min(5 * draws, 6000)) if draws > 30 else 0.07)


def finding_shared_levels(levels: int, classes: int) -> float:
    return 3 + levels * (0.7 + classes / 30)


def short_level(branches: int) -> float:
    return 1 + branches * 0.3


def long_level(terms: int, width: int, length: int, cuts: int, branches: int, bits_below: int) -> float:
    each = product(bits_below, 8 * width * terms)
    return 4 + terms / 4 + (cuts * terms * width + branches * length) / 50 + branches * each


def span_masks(degree: int, length: int) -> float:
    return (degree + 1) * (2 + length / 20)


def span_level(rows: int, counts: int, nodes: int, length: int) -> float:
    return 2 + rows * (1 + counts * (0.4 + nodes * (0.2 + length / 750)) + nodes * length / 300)


def unpacking(slots: int, length: int) -> float:
    return slots / 3 + length / 200


def long_binomial_row(draws: int) -> float:
    return draws * (0.2 + draws / 3000)


def filler_by_span(slots: int, spans: int, draws: int) -> float:
    return slots * (1.5 + spans / 4 + draws**2 / 2000)


def long_binomial(draws: int) -> float:
    return draws**2 / 20_000 + draws / 10


def fraction(bits: int) -> float:
    """gcd and decimal digits are both quadratic."""
    return 3 + bits * bits / 150_000


def hypergeometric(terms: int, draws: int) -> float:
    return terms * (1 + draws / 300) + draws * draws / 2000


def binomial(draws: int) -> float:
    return draws * (1 + draws / 100)


# Many hands at once


def counting_hands(classes: int, size: int) -> float:
    return classes * (size + 1) / 2


def picking_from_a_class(rows: int) -> float:
    return 25 + rows * 0.03


def weighing_hands(cells: int, table: int, bits: int) -> float:
    """`bits` is 0 where the ways fit machine integers."""
    return 30 + table / 4 + cells * (0.08 + bits / 4000 if bits else 0.008)


def moving_hands(cells: int) -> float:
    return 15 + cells * 0.005


def numbering_hands(classes: int, hands: int) -> float:
    return classes * (20 + hands * 0.02)


def checking(classes: int, games: int) -> float:
    return 6 + games * (0.001 + classes * 0.001)


def comparing_counts(games: int) -> float:
    return 4 + games * 0.0007


def matching(slots: int, cells: int) -> float:
    return 10 + slots * (1 + cells / 8)


def hands_one_by_one(hands: int, cells: int) -> float:
    return 10 + hands * (0.6 + cells / 12)


def batch_level(hands: int) -> float:
    return 70 + hands * 0.011


def transfer_matrices(entries: int, filled: int) -> float:
    return 15 + entries / 2500 + filled / 60


def matrix_product(vectors: int, rows: int, columns: int) -> float:
    return 5 + vectors * (rows * columns / 14_000 + (rows + columns) / 700)


def meeting_in_the_middle(hands: int, width: int) -> float:
    return 10 + hands * (0.015 + width / 700)


def big_sums(terms: int, bits: int) -> float:
    return 5 + terms * (0.12 + bits / 2500)


def filling_in(classes: int, starts: float) -> float:
    """The least that it takes to list and weigh the starts of a fixed plan."""
    return starts * (0.3 + classes * 0.04)


def backward_step(bits: int) -> float:
    return 5 + bits / 300


def mulligan_step(bits: int) -> float:
    return 20 + (bits / 400) ** 2


# Returned cards that are shuffled back in


def listing_parts(parts: int, classes: int) -> float:
    return parts * classes * (0.35 + classes / 300)


def swap_weight(dealt: int, bits: int) -> float:
    return 1 + dealt / 100 + bits / 250


def one_returned_set(smaller_parts: int, parts: int, weight: float) -> float:
    return 3 + (smaller_parts * 0.08 + parts * 0.16) * weight


def growing_a_returned_set(classes: int) -> float:
    return classes / 3


def summing_final_hands(parts: int, classes: int, dealt: int, weight: float) -> float:
    return parts * classes * 0.2 * weight + classes * dealt


# Lands


def folding_lands(states: int, counts: int, bits: int) -> float:
    return 3 + states * counts * (1.2 + 3 * product(bits, bits))


def lands_drawn(counts: int) -> float:
    return 3 + 1.5 * counts


def reading_mana(cards: int, abilities: int) -> float:
    return 20 + 5 * cards + 6 * abilities


def finding_names(texts: Sequence[str], piles: int) -> float:
    return sum(map(len, texts)) * (1 + piles / 200)


def narrowing_mana(prices: int, symbols: int) -> float:
    return 40 + prices * (8 + symbols)


def linking_mana(moves: int, colour_sets: int) -> float:
    return 300 + moves * (60 + 5 * colour_sets)


def listing_deals(deals: float, classes: int) -> float:
    """The least that it takes to list and judge them."""
    return deals * (0.15 + 0.02 * classes)


# Simulation


def drawing(cards: int, classes: int, games: int) -> float:
    return 25 + classes + cards * (8 + games * (0.008 + classes * 0.0007)) + games * classes * 0.002


def tallying(moments: int, games: int, series: int) -> float:
    return 60 + moments * (series + games * 0.003)


# Playing cards. The kernel prices its own positions, by the shape of the game.


def translating(tests: int, entries: int, names: int) -> float:
    return 100 + 5 * tests + 20 * entries + 3 * names


def merging_played_piles(piles: int, masks: int) -> float:
    return piles * (3 + masks / 8)


def building_a_game(classes: int, tests: int) -> float:
    return classes * (15 + classes / 2 + tests)


def setting_up_a_search(classes: int, moves: int) -> float:
    return 150 + classes * (25 + classes) + 15 * moves


def regrouping(cells: int) -> float:
    return 10 + cells / 8


def handing_over_a_start(classes: int) -> float:
    return 1 + 0.06 * classes


def handing_over(starts: int, each: float) -> float:
    return 20 + starts * each


def starting_games(games: int, each: float) -> float:
    return games * (each + 0.7)


# Notes and replies


def comparing_tests(new: int, found: int) -> float:
    return 2 + new * (1 + found / 5)


def writing(characters: int) -> float:
    return characters / 50


def listing_a_build(names: int) -> float:
    return 1 + names / 2


def reading_lands(lands: int) -> float:
    """From the catalogue, and then from their text."""
    return 300 * lands


LEAST_FOR_A_BUILD = 25
SHARED_DEALS_CALL = 60


# Gacha


def gacha_stages(copies: int, waits: int) -> float:
    return copies * waits / 2


def gacha_pull(stages: int, ramp: int) -> float:
    return 1 + stages * (1.3 + ramp / 18 if ramp else 0.5)


ONE_MISS = 1
