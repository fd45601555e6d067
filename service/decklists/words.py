"""The words that lists use for zones, card types and columns, in the languages that tools write."""

import re
import unicodedata

from service.decklists.decoding import is_readable
from service.decklists.model import MAIN

_NOT_A_LETTER = re.compile(r"[\W_]+")


def word(text: str) -> str:
    """The form in which these words match: no case, accents, spaces or punctuation."""
    lowered = text[:60].casefold()
    return _NOT_A_LETTER.sub("", lowered if lowered.isascii() else unicodedata.normalize("NFKD", lowered))


def _words(spellings: str) -> list[str]:
    return [word(spelling) for spelling in spellings.split()]


def _meanings(table: dict[str, str]) -> dict[str, str]:
    return {key: meaning for meaning, spellings in table.items() for key in _words(spellings)}


# These name a zone wherever they stand, even among a card's own categories.
CATEGORY_ZONES = _meanings(
    {
        MAIN: "main mainboard main-deck deck",
        "sideboard": "sideboard side-deck sb réserve reserva banquillo サイドボード 사이드보드 резерв 备牌 備牌",
        "maybeboard": "maybeboard",
        "leader": "leader",
        "eggs": "digi-egg digi-eggs",
        "commander": "commander commanders cmdr commandant comandante kommandeur 統率者 커맨더 사령관 "
        "командир 指挥官 指揮官",
        "companion": "companion compagnon compagno compañero companheiro gefährte 相棒 단짝 동료 компаньон 伙伴 夥伴",
    }
)
# As headings these usually name a zone, but a player might call a group so.
UNSURE_ZONES = _meanings(
    {
        "maybeboard": "maybe maybes considering wishlist",
        "base": "base",
        "legend": "legend",
        "champion": "champion chosen-champion",
        "runes": "runes",
        "battlefields": "battlefields",
    }
)
ZONES = (
    CATEGORY_ZONES
    | UNSURE_ZONES
    | _meanings(
        {
            MAIN: "md decklist library mazo mazzo baralho hauptdeck deck-principal mazo-principal デッキ "
            "メインデッキ 덱 колода 牌库 牌庫",
            "sideboard": "side sideboards サイドデッキ",
            "commander": "command-zone oathbreaker signature-spell",
            "leader": "leaders líder リーダー",
            "extra": "extra extra-deck fusion-deck エクストラデッキ",
            "eggs": "egg eggs egg-deck digi-egg-deck digitama",
            "don": "don don-deck",
            "runes": "rune-deck rune-pool",
            "arena": "arena-cards",
            "materials": "material-deck",
            "display commander": "display-commander display-commanders",
            "contraptions": "contraptions contraption-deck",
            "resources": "resource-deck",
            "evolve": "evolve-deck",
            "ride": "ride-deck",
            "attractions": "attractions attraction-deck",
            "stickers": "stickers sticker-sheets",
            "planes": "planes planar-deck",
            "schemes": "schemes scheme-deck",
        }
    )
)
# Zones that one game has. In any other, the word is a type of shuffled card.
GAME_ZONES = {"base": "star-wars-unlimited"} | dict.fromkeys(
    ("legend", "champion", "runes", "battlefields"), "riftbound"
)
# By game and tag, the cards that are never shuffled, wherever a list puts them.
TYPE_ZONES = {
    "mtg": {"attraction": "attractions", "contraption": "contraptions", "stickers": "stickers", "scheme": "schemes"}
    | {"plane": "planes", "phenomenon": "planes", "conspiracy": "conspiracies", "vanguard": "avatar"},
    "yugioh": dict.fromkeys(("fusion", "synchro", "xyz", "link"), "extra"),
}
# Zones of a card or two, which a blank line or any heading closes.
SMALL_ZONES = frozenset({"commander", "companion", "leader", "base", "legend", "champion"})
# A heading with one of these in it may have been meant as a zone.
HINTS_AT_ZONE = re.compile(
    r"\b(?:side|sideb\w+|sb|maybe\w*|\w+board|commanders?|companion|leader|extras?|eggs?|tokens?|deck|cuts?)\b", re.I
)

BULLETS = "-*+•·–—>▪◦‣●○"

POKEMON = frozenset(_words("pokémon pokémons ポケモン"))
TYPES = POKEMON | frozenset(
    _words(
        "trainer trainers dresseur dresseurs entrenador entrenadores allenatore treinador treinadores "
        "energy energies énergie energía supporter supporters item items stadium stadiums tool tools "
        "creature creatures land lands spell spells other-spells instant instants sorcery sorceries "
        "instants-and-sorc instants-and-sorceries instants-sorceries artifact artifacts enchantment "
        "enchantments planeswalker planeswalkers battle battles monster monsters trap traps character "
        "characters event events stage stages action actions song songs location locations spirit spirits "
        "nexus nexuses magic digimon tamer tamers option options unit units"
    )
)
# After a number, these head the cards of one cost.
COSTS = frozenset(
    _words("cost costs coster costers cost-cards drop drops mana mana-cost mana-value cmc mv ink ink-cost coût コスト")
)
TOTALS = frozenset(
    _words(
        "total totals total-cards cards-total card-count cards total-de-cartes total-de-cartas "
        "cartas-totales carte-totali karten-insgesamt gesamt summe sum grand-total deck-size 合計"
    )
)
# `Label: value` lines that say nothing about the cards.
METADATA = frozenset(_words("author creator format date description source url link player created-by"))
# Headings over prose.
NOTES = frozenset(_words("note notes comments remarks strategy game-plan primer changes changelog description"))
# In brackets after a name, these belong to it. Flesh and Blood prints a card in three pitches.
PITCHES = {"red": 1, "yellow": 2, "blue": 3}
COLOURS = frozenset({*PITCHES, *_words("yel blu white black green purple")})
DECK_NAME = frozenset(_words("name deck-name title deck"))

# Within one meaning, the earlier word wins when a table has several.
COLUMNS = _meanings(
    {
        "count": "quantity qty count copies amount card-count card-quantity number-of-copies quantityx "
        "quantité qté anzahl menge cantidad quantità quantidade aantal antal ilość количество 枚数 数量 수량",
        "name": "card-name name card cards title nom nom-de-la-carte carte kartenname karte nombre carta "
        "nome naam namn nazwa название カード名 名前 名称 卡名 이름",
        "id": "card-id card-number card-code card-no id code passcode",
        "version": "subtitle version epithet card-subtitle card-version untertitel sous-titre",
        "zone": "board section zone",
        "tags": "tags tag categories category secondary-categories groups group role catégorie kategorie "
        "categoría type card-type types supertype",
        "deck": "deck deck-name",
    }
)
MAGIC_COLUMNS = frozenset(_words("scryfall-id multiverse-id manabox-id mtgo-id tradelist-count"))
_PRINTING_WORDS = re.compile(
    r"(?:non-?)?foil|normal|regular|standard|showcase|borderless|promo|enchanted|(?:\w+ )?(?:art|holo)|none|n/a", re.I
)
_SUPERTYPES = {
    "energy": re.compile(r"\b[eé]nerg(?:y|ies?|[ií]as?)\b|エネルギー|能量|에너지", re.I),
    "trainer": re.compile(r"\b(?:trainer|dresseur|entrenador|allenator|treinador|item|supporter|stadium)", re.I),
    "pokemon": re.compile(r"\bpok[eé]mon|ポケモン", re.I),
}


def supertype(label: str) -> str:
    """Which of Pokémon's three kinds of card the label names, if any."""
    return next((kind for kind, pattern in _SUPERTYPES.items() if pattern.search(label)), "")


def is_subtitle(text: str) -> bool:
    """Some tables give the printing as the version: "AAA", "v2", "Foil"."""
    is_code = len(text) <= 4 and (text.isupper() or not text.isalpha())
    return any(map(str.isalpha, text)) and not is_code and not _PRINTING_WORDS.fullmatch(text) and is_readable(text)


def sure_zone(text: str) -> str | None:
    """The zone that a cell or a tag names, unless the word has other common meanings."""
    key = word(text)
    return None if key in GAME_ZONES else ZONES.get(key)


def known(label: str) -> str:
    """`word`, taking 'Trainer Cards' for 'Trainer'."""
    key = word(label)
    shorter = key.removesuffix("cards")
    return shorter if shorter in ZONES or shorter in TYPES else key
