"""Magic: The Gathering, from Scryfall's bulk data `default_cards`: every printing, so reskinned names too."""

from typing import IO
from urllib.parse import urljoin

from service.catalogue.card import Card, CatalogueError, Record, tags
from service.catalogue.download import Downloader
from service.decks.faces import Face, join_faces
from service.decks.facts import COLOUR_NAMES, FactSpec

_NOT_CARDS = frozenset({"token", "double_faced_token", "emblem", "art_series", "front_card"})
# These give way to another card of their name. A reversible card is a printing of one that also has a plain one.
_MINOR = frozenset({"planar", "scheme", "vanguard", "reversible_card"})
_EITHER_FACE = frozenset({"modal_dfc", "split", "adventure"})  # can be played from the hand


def download(downloader: Downloader, url: str, file: IO[bytes]) -> None:
    """`url` lists the bulk files, whose own addresses change daily."""
    listing = downloader.json(url)
    try:
        (bulk,) = [entry for entry in listing.get("data", [listing]) if entry["type"] == "default_cards"]
        address = urljoin(url, bulk["jsonl_download_uri"])
    except (AttributeError, KeyError, TypeError, ValueError):
        raise CatalogueError("The source lists no `default_cards` file with a `jsonl_download_uri`.") from None
    downloader.save(address, file)


def read(record: Record) -> Card | None:
    if record["layout"] in _NOT_CARDS:
        return None
    faces = record.get("card_faces") or [record]
    front = faces[0]
    if front["type_line"] == "Card" or front["type_line"].startswith("Token"):
        return None
    # Either face of a modal card can be played from the hand. Any other card is its front.
    lands = [face for face in (faces if record["layout"] == "modal_dfc" else [front]) if "land" in _types(face)]
    facts: FactSpec = {"tags": tags(*_types(front), "land" if lands else None, *_colours(record, front))}
    if front.get("mana_cost"):
        facts["mana_cost"] = front["mana_cost"]
    played = faces if record["layout"] in _EITHER_FACE else [front]
    legalities = record.get("legalities", {})
    ids = [record.get("id"), record.get("oracle_id")]
    return Card(
        front["name"] if record["layout"] == "reversible_card" else record["name"],
        facts,
        join_faces(
            Face(face["name"], face.get("mana_cost", ""), face["type_line"], face.get("oracle_text", ""))
            for face in played
        ),
        ids=tuple(filter(None, ids)),
        other_names=_other_names(record, faces),
        formats=tuple(name for name, status in legalities.items() if lands and status in ("legal", "restricted")),
        minor=record["layout"] in _MINOR or set(legalities.values()) == {"not_legal"},
    )


def _other_names(record: Record, faces: list[Record]) -> tuple[str, ...]:
    """Its faces' names, and those that this printing bears in their place."""
    names = [face["name"] for face in faces]
    for field in ("printed_name", "flavor_name"):
        on_faces = [face[field] for face in faces if face.get(field)]
        names += [record.get(field), *on_faces, " // ".join(on_faces)]
    return tuple(dict.fromkeys(filter(None, names)))


def _types(face: Record) -> list[str]:
    return [word for word in face["type_line"].lower().replace("’", "'").split() if word not in ("—", "-", "//")]


def _colours(record: Record, front: Record) -> list[str]:
    letters = front.get("colors", record.get("colors"))
    if letters is None:
        letters = "" if "Devoid" in front.get("oracle_text", "") else front.get("mana_cost", "")
    colours = [colour for letter, colour in COLOUR_NAMES.items() if letter in letters]
    return [*colours, "multicolored"] if len(colours) > 1 else colours or ["colorless"]
