"""Every fixed limit on what may be stored or asked. docs/api.md lists them, or links to the page that does."""

BODY_BYTES = 1024 * 1024

DECK_CARDS = 10_000
CARD_NAMES = 1_000  # in `cards`, and in each zone
GROUPS = 200
ALIASES = 5_000
ZONES = 20
NAME_LENGTH = 200

HAND = 100  # also bounds every other number in the rules
CONDITION_LENGTH = 4_000
CONDITION_DEPTH = 50
TURN = 100
GOALS = 50
TESTS_IN_A_CONDITION = 4_000  # once its goals are written out
LEVELS_IN_A_CONDITION = 200  # of and, or, not, goals and groups, once they are written out

EFFECTS = 200
EFFECT_STEPS = 12  # those inside `else` included
ELSE_DEPTH = 2
OTHER_WAYS = 5  # in one effect's `or`
EFFECT_NAMES = 100  # in one `only` or `not_with`
PLAY_CLASSES = PLAY_TESTS = PLAY_FILTERS = 62  # in one search, so that each mask fits a machine word

LIST_LINES = 120_000  # of a decklist, not counting blank ones
LIST_ENTRIES = 15_000  # the largest deck at one line a copy, with room for zones
LIST_LINE_LENGTH = 1_000  # a longer line of a text list is unread
LIST_BARE_NAMES = 250  # more lines without counts are prose, not a deck
LIST_COLUMNS = 200  # a wider line is no header of a table
LIST_XML_DEPTH = 20

CATALOGUE_BYTES = 1024**3  # of a card file as downloaded, and again unpacked
CATALOGUE_LINE_BYTES = 1024**2
CATALOGUE_REPLY_BYTES = 4 * 1024**2  # of a reply that is read whole; a page of TCGdex's cards is a tenth of this
CATALOGUE_SETS = 10_000  # of Pokémon. The cards of any more are known by name alone
CARD_TEXT_LENGTH = 20_000
CARD_LABELS = 200  # of one card: its other names, formats and tags together
CATALOGUE_CARDS = 200_000
CATALOGUE_TAGS = 10_000  # every lookup reads them all
CATALOGUE_IDS = 1_000  # of one card
ALTERNATE_ARTS = 100  # unknown Yu-Gi-Oh! ids of one deck that are tried as such
UNREADABLE_SHARE = 0.01  # a source's odd record must not block every update; more than this is a new format
COMPLETIONS = 20

TAGS = 50  # on one card
NUMBERS = 20  # on one card
NUMBER = 1_000_000
COLOURED_SYMBOLS = 20  # in one mana cost
KINDS_OF_SYMBOL = 6
ABILITIES = 8  # of one card
SEARCHES = 4  # in one ability's `finds`
ABILITY_MANA = 12  # entries in one ability's `mana`
LAND_DROPS = 4  # that one ability adds
FACT_CONDITION_LENGTH = 500  # of an `if` or `untapped_if`
MANA_TESTS = 500  # in those of one deck
MANA_KINDS = 200  # of land and ramp that one cost tells apart
KINDS_IN_A_GAME = 62  # of those, that one deal holds or tries to find
MANA_COLOUR_SETS = 256  # that paying tells apart: 64 for six colours, and more with restricted mana
LINES_AT_ONCE = 100  # whose searches are kept from one round of games to the next
LINE_LENGTH = 400  # plays, abilities and turns in one line of play

KEEP_RULES = 20  # also the entries of `prefer`
VARIANTS = 20
VARIANT_LIST_LENGTH = 50_000
VERSION = 2**31 - 1
AIMS = 12
GUIDE_ROWS = 500
SEED = 2**32 - 1
MUST_OPEN_NAMES = 20
DECKS_ON_A_PAGE = 100

HANDS = 250_000  # listed at once for a mulligan, whatever the work budget
HANDS_TIMES_CLASSES = 16 * HANDS
COUNTING_MEMORY_BYTES = 10_000_000  # of each store of partial counts; a full one starts again
REPLY_CHARACTERS = 8 * 1024 * 1024
PADDED_CHARACTERS = REPLY_CHARACTERS // 2  # of labels, in an answer that is not JSON

BATCH_QUESTIONS = 100
TABLE_ROWS = 200
TABLE_COLUMNS = 30
VARIED_NAMES = 20
TUNED_NAMES = 100
FORMAT_LANDS = 120  # that `format` adds to those
TUNING_SWAPS = 1_000
TUNED_SIZES = 21
AIM_WEIGHT = 1_000_000
TUNING_BUDGETS = 4  # times the usual work
SPLITS_SHOWN = 1_000

CALCULATOR_SIZE = 100_000
CALCULATOR_DRAWS = 1_000
PULLS = 10_000
GACHA_COPIES = 100
PULLS_SEARCHED = 100_000  # for `pulls_needed`
SMALLEST_GACHA_CHANCE = 1e-9  # below this, rounding in floats could show

URL_BYTES = 8_190  # of a request line: the most that gunicorn can enforce
HEADERS = 100
HEADER_BYTES = 8_190
JSON_DEPTH = 20
ERRORS_LISTED = 20
# Leaves room for the read-only fields, so that any reply can be sent back within the body limit.
STORED_BYTES = BODY_BYTES - 32 * 1024
PAGE_CHARACTERS = 1_000_000  # a page of decks ends once it has so many

HISTORY_BYTES = 4 * 1024 * 1024  # of one deck's earlier versions
IDEMPOTENCY_KEY_LENGTH = 255
RECEIPT_HOURS = 24
RECEIPTS_WITHOUT_A_DECK = 1_000  # for each user
LINKS = 100  # of one deck
LINK_QUESTION_BYTES = 16 * 1024
LINK_CHARACTERS = 250_000  # in the questions of all of a deck's links, since an edit of its names reads them all
LINK_SECONDS = 10 * 366 * 86_400

# For each worker. docs/operations.md lists these.
THREADS = 64
HEAVY_BYTES = 64 * 1024  # a larger body or deck makes its request heavy
HEAVY_MEMORY = 2_000_000  # and so do larger arrays, since a queued request keeps what it has
HEAVY_PLACES = 48  # in the lane and its queue
HEAVY_WORK_AHEAD = 6_000_000
HEAVY_WAIT_SECONDS = 10
HEAVY_WORK_ONCE_REFUSED = 2_000  # a request is heavy so soon if its like was just turned away
HEAVY_REFUSAL_SECONDS = 5
