"""Yu-Gi-Oh!, from YAML Yugi. A list's id is a card's `password`."""

import re

from service.catalogue.card import Card, Record, numbers, tags

# A series with one of these names is tagged `fusion series`, or Polymerization would count as a Fusion monster.
_KINDS = re.compile(
    "monster|spell|trap|normal|effect|ritual|fusion|synchro|xyz|pendulum|link|flip|gemini|spirit|toon|tuner|union"
    "|aqua|beast|beast-warrior|creator god|cyberse|dinosaur|divine-beast|dragon|fairy|fiend|fish|illusion|insect"
    "|machine|plant|psychic|pyro|reptile|rock|sea serpent|spellcaster|thunder|warrior|winged beast|wyrm|zombie"
    "|dark|divine|earth|fire|light|water|wind",
    re.IGNORECASE,
)
_FURIGANA = re.compile("<rt>.*?</rt>|</?ruby>")


def read(record: Record) -> Card | None:
    names = [_FURIGANA.sub("", name) for name in record["name"].values() if name]
    if not names:
        return None
    kind = record["card_type"]
    made_up = record.get("fake_password")  # what simulators use for a card that has none printed
    ids = [record.get("password"), *(made_up if isinstance(made_up, list) else [made_up])]
    return Card(
        record["name"].get("en") or names[0],
        {
            "tags": tags(
                kind,
                record.get("property") and f"{record['property']} {kind}",
                *(record.get("monster_type_line") or "").split("/"),
                record.get("attribute"),
                *(f"{series} series" if _KINDS.fullmatch(series) else series for series in record.get("series") or ()),
            ),
            "numbers": numbers(record, ("level", "rank", "atk", "def")),
        },
        (record.get("text") or {}).get("en") or "",
        ids=tuple(str(card_id) for card_id in ids if card_id),
        other_names=tuple(names),
    )
