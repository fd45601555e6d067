import pytest

from service.decks.building import build_deck
from service.decks.games import GAMES
from service.decks.legality import EXCEPTIONS, deck_warnings


def warnings(game, **spec):
    return {warning["code"]: warning["message"] for warning in deck_warnings(build_deck({"game": game, **spec}))}


def singles(count):
    return {f"Card {number}": 1 for number in range(count)}


@pytest.mark.parametrize(
    ("game", "name", "copies"),
    [
        *(("mtg", name, 20) for name in ("Relentless Rats", "Dragon’s Approach", "Snow-Covered Wastes")),
        *(("mtg", name, 20) for name in ("Île", "Foret", "Verschneiter Wald", "Montaña", "Ilha da Neve", "Palude")),
        *(("mtg", name, 20) for name in ("Остров", "冠雪の島", "海岛", "숲")),
        ("mtg-commander", "Persistent Petitioners", 30),
        ("mtg-commander", "Nazgûl", 9),
        ("mtg-vancouver", "Seven Dwarves", 7),
        *(("pokemon", name, 12) for name in ("Basic {R} Energy SVE 2", "Énergie Feu", "Wasser-Energie")),
        ("lorcana", "Dalmatian Puppy - Tail Wagger", 30),
        ("star-wars-unlimited", "Swarming Vulture Droid", 15),
        ("one-piece", "OP01-075", 20),
    ],
)
def test_a_card_that_lifts_the_limit_on_copies_gets_no_warning(game, name, copies):
    assert "too_many_copies" not in warnings(game, cards={name: copies})


@pytest.mark.parametrize(
    ("game", "cards", "said"),
    [
        ("mtg", {"Nazgul": 10}, '10 of "Nazgul" (its own limit is 9)'),
        ("mtg", {"Tropical Island": 5}, '5 of "Tropical Island"'),
        ("lorcana", {"The Glass Slipper": 3}, "its own limit is 2"),
        ("pokemon", {"Charmander MEW 4": 3, "Charmander OBF 26": 3}, '6 of "Charmander"'),
        ("pokemon", {"Boss's Orders (Giovanni)": 3, "Boss's Orders PAL 172": 2}, '5 of "Boss\'s Orders"'),
        ("pokemon", {"Double Turbo Energy": 5}, "5 of"),
        ("pokemon-pocket", {"Pikachu A1 94": 2, "Pikachu P-A 9": 1}, '3 of "Pikachu"'),
    ],
)
def test_too_many_copies_still_get_one(game, cards, said):
    assert said in warnings(game, cards=cards)["too_many_copies"]


def test_only_printings_of_one_name_add_up():
    cards = {"Mew ex MEW 151": 4, "Mew EX DRX 46": 4, "Mew CEL 11": 4}
    assert "too_many_copies" not in warnings("pokemon", cards=cards)
    assert warnings("mtg", cards={"Owl AAA 1": 4, "Owl BBB 2": 4}) == {}


def test_an_alias_or_the_decks_own_facts_can_tell_a_basic_land():
    assert warnings("mtg", cards={"4711": 20}, aliases={"Island": "4711"}) == {}
    assert warnings("mtg", cards={"Eiland": 20}, facts={"Eiland": {"tags": ["Basic", "Land"]}}) == {}


@pytest.mark.parametrize(
    ("game", "spec", "said"),
    [
        ("hearthstone", {"cards": singles(39) | {"79767": 1}}, None),
        ("hearthstone", {"cards": singles(39) | {"Prince Renathal": 1}}, None),
        ("hearthstone", {"size": 40}, None),  # he may be among the unnamed cards
        ("hearthstone", {"cards": singles(40)}, "shuffles 30 cards"),
        ("hearthstone", {"cards": singles(29) | {"111689": 1}}, "shuffles 40 cards"),
        ("hearthstone", {"size": 20, "cards": singles(19) | {"126055": 1}}, "shuffles 40 cards"),
        ("hearthstone", {"size": 35}, "shuffles 30 cards"),
        ("star-wars-unlimited", {"size": 45, "zones": {"base": {"Thermal Oscillator": 1}}}, None),
        ("star-wars-unlimited", {"size": 45, "zones": {"Base": {"JTL_025": 1}}}, None),
        ("star-wars-unlimited", {"size": 45}, None),
        ("star-wars-unlimited", {"size": 44}, "at least 50"),
        ("star-wars-unlimited", {"size": 45, "zones": {"base": {"Quiet Moon": 1}}}, "at least 50"),
        ("star-wars-unlimited", {"zones": {"base": {"Data Vault": 1}}}, "with this base shuffles at least 60"),
    ],
)
def test_a_size_gets_a_warning_only_if_no_card_allows_it(game, spec, said):
    warned = warnings(game, **spec)
    assert said in warned["illegal_size"] if said else warned == {}


def test_a_tag_can_be_what_a_hand_must_open_with():
    assert "must_open_missing" in warnings("pokemon", cards={"Emberling": 4})
    assert warnings("pokemon", cards={"Emberling": 4}, facts={"Emberling": {"tags": ["basic"]}}) == {}


def test_every_table_of_exceptions_and_every_catalogue_is_a_preset_with_cards_of_its_own():
    assert all(GAMES[name].catalogue == name for name in [*EXCEPTIONS, *(game.catalogue for game in GAMES.values())])
