"""What well-known Yu-Gi-Oh! cards are played for, as tags. No source states these: they are model-labelled."""

from dataclasses import replace

from service.catalogue.card import Card

# Used from the hand in the opponent's first turn, by a player with an empty field.
_HAND_TRAPS = (
    "Artifact Lancea",
    "Ash Blossom & Joyous Spring",
    "Bystial Baldrake",
    "Bystial Druiswurm",
    "Bystial Magnamhut",
    "Bystial Saronir",
    'Contact "C"',
    "D.D. Crow",
    "Dimension Shifter",
    "Dominus Impulse",
    "Dominus Purge",
    "Dominus Spark",
    "Droll & Lock Bird",
    "Effect Veiler",
    "Fantastical Dragon Phantazmay",
    'Flying "C"',
    "Ghost Belle & Haunted Mansion",
    "Ghost Mourner & Moonlit Chill",
    "Ghost Ogre & Snow Rabbit",
    "Ghost Reaper & Winter Cherries",
    "Ghost Sister & Spooky Dogwood",
    "Gnomaterial",
    "Herald of Green Light",
    "Herald of Orange Light",
    "Herald of Purple Light",
    "Infinite Impermanence",
    'Maxx "C"',
    "Mulcharmy Fuwalos",
    "Mulcharmy Meowls",
    "Mulcharmy Purulia",
    "Nibiru, the Primal Being",
    "PSY-Framegear Delta",
    "PSY-Framegear Gamma",
    'Retaliating "C"',
    "Skull Meister",
    "Songs of the Dominators",
    "Token Collector",
)
# Played in one's own turn, against a finished field.
_BOARD_BREAKERS = (
    "Alpha, the Master of Beasts",
    "Book of Eclipse",
    "Change of Heart",
    "Cosmic Cyclone",
    "Dark Hole",
    "Dark Ruler No More",
    "Dinowrestler Pankratops",
    "Dogoran, the Mad Flame Kaiju",
    "Evenly Matched",
    "Forbidden Chalice",
    "Forbidden Droplet",
    "Gadarla, the Mystery Dust Kaiju",
    "Gameciel, the Sea Turtle Kaiju",
    "Harpie's Feather Duster",
    "Heavy Storm",
    "Interrupted Kaiju Slumber",
    "Jizukiru, the Star Destroying Kaiju",
    "Kumongous, the Sticky String Kaiju",
    "Kurikara Divincarnate",
    "Lava Golem",
    "Lightning Storm",
    "Mind Control",
    "Radian, the Multidimensional Kaiju",
    "Raigeki",
    "Santa Claws",
    "Snatch Steal",
    "Super Polymerization",
    "The Winged Dragon of Ra - Sphere Mode",
    "Thunder King, the Lightningstrike Kaiju",
    "Triple Tactics Talent",
    "Triple Tactics Thrust",
    "Twin Twisters",
    "Ultimate Slayer",
)
ROLES = dict.fromkeys(_HAND_TRAPS, "hand trap") | dict.fromkeys(_BOARD_BREAKERS, "board breaker")
ROLE_TAGS = frozenset(ROLES.values())


def with_role(card: Card) -> Card:
    """Added as a card is looked up, so that a new label needs no new download."""
    role = ROLES.get(card.name)
    return replace(card, facts=card.facts | {"tags": [*card.facts.get("tags", ()), role]}) if role else card
