"""Pokémon and Pokémon Pocket, from TCGdex. The file is `{"cards": [...], "sets": [...]}`."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count, islice
from typing import IO, Any
from urllib.parse import quote

from service import limits
from service.catalogue import files
from service.catalogue.card import UNREADABLE, Card, CatalogueError, Record, numbers, tags
from service.catalogue.download import Downloader
from service.decks.printings import without_subtitle

PAGE = 1_000
# Without `filters`, the server takes `pagination` for a filter and fails.
_QUERY = (
    "{ cards(filters: {}, pagination: {page: %d, itemsPerPage: %d}) "
    "{ id localId name category stage evolveFrom suffix trainerType energyType hp effect types set { id } } }"
)

_POCKET_SET = re.compile(r"[A-Z]\d|P-[A-Z]")
# Oldest first, by how their sets' ids begin. They order the sets of a file that has no release dates.
_SERIES = ("base", "gym", "neo", "ecard", "ex", "dp", "pl", "hgss", "col", "bw", "xy", "sm", "swsh", "sv", "me")
_SERIES_AND_NUMBER = re.compile(rf"({'|'.join(_SERIES)}|[A-Z])(\d+(?:\.\d+)?|p$)")
# The codes that Pokémon TCG Live and Online export, where TCGdex has others.
_LIST_CODES = {"svp": "PR-SV", "swshp": "PR-SW", "mep": "PR-ME", "xy10": "FAC"}
_ENERGY = {"Grass": "G", "Fire": "R", "Water": "W", "Lightning": "L", "Psychic": "P", "Fighting": "F"}
_ENERGY |= {"Darkness": "D", "Metal": "M", "Fairy": "Y"}
_BASIC_ENERGY = re.compile(f"(?:Basic )?({'|'.join(_ENERGY)}) Energy")
_SUFFIX = re.compile(r"[ -](ex|EX|GX|V|VMAX|VSTAR|V-UNION|BREAK)$")
_STAGES = {"Basic": ["basic"], "Baby": ["basic"], "Stage1": ["stage1", "evolution"], "Stage2": ["stage2", "evolution"]}
_STAGES |= {stage: ["evolution"] for stage in ("VMAX", "VSTAR", "MEGA", "BREAK", "Evolved")}


def download(downloader: Downloader, url: str, file: IO[bytes]) -> None:
    """Only GraphQL gives many whole cards at once, and only REST a set's official code."""
    base, mark, query = url.partition("?")
    base, query = base.rstrip("/"), mark + query
    set_ids: set[str] = set()
    try:
        file.write(b'{"cards": [')
        for at, card in enumerate(_cards(downloader, f"{base}/graphql{query}")):
            file.write((",\n" * bool(at) + json.dumps(card)).encode())
            set_ids |= {card["set"]["id"]} if card else set()
        sets = []
        for at, set_id in enumerate(sorted(set_ids), 1):
            found = downloader.json(f"{base}/en/sets/{quote(set_id, safe='')}{query}")
            sets.append(
                {"id": set_id} | {name: found.get(name) for name in ("tcgOnline", "abbreviation", "releaseDate")}
            )
            downloader.progress(f"downloaded {at} of {len(set_ids)} sets")
    except UNREADABLE:
        raise CatalogueError("The source's reply is not what TCGdex gives.") from None
    file.write(f'], "sets": {json.dumps(sets)}}}'.encode())


def _cards(downloader: Downloader, url: str) -> Iterator[Any]:
    seen: set[str] = set()
    for page in count(1):
        reply = downloader.json(url, {"query": _QUERY % (page, PAGE)})
        cards: Any = (reply.get("data") or {}).get("cards")
        if not cards and reply.get("errors"):
            raise CatalogueError(f"The source refused page {page}: {reply['errors'][0]['message'][:200]!r}.")
        if cards == []:  # a short page is not the end: the server may cap their size
            return
        ids = {card["id"] for card in cards if card}  # a card that breaks the source's own schema is null
        if ids <= seen:
            raise CatalogueError(f"The source's page {page} has no new cards.")
        seen |= ids
        downloader.progress(f"downloaded {len(seen):,} cards")
        yield from cards


def reader(file: IO[bytes], pocket: bool) -> Callable[[Record], Card | None]:
    codes: dict[str, list[str]] = {}
    dates: dict[str, str] = {}
    for one_set in islice(files.records(file, "sets"), limits.CATALOGUE_SETS):
        with suppress(*UNREADABLE):  # its cards are still known by name
            codes[one_set["id"]], dates[one_set["id"]] = _codes(one_set), str(one_set.get("releaseDate") or "")
    stages: defaultdict[str, Counter[str]] = defaultdict(Counter)
    newest: dict[str, tuple[object, ...]] = {}

    def is_wanted(record: Record) -> bool:
        return bool(_POCKET_SET.match(record["set"]["id"])) == pocket

    def age(record: Record) -> tuple[object, ...]:
        set_id = record["set"]["id"]
        return dates.get(set_id, ""), *_place_in_series(set_id), str(record["id"])

    for record in islice(files.records(file), limits.CATALOGUE_CARDS):
        with suppress(*UNREADABLE):  # it is reported when it is read as a card
            if record["stage"] and not _SUFFIX.search(record["name"]):
                stages[record["name"]][record["stage"]] += 1
            if is_wanted(record) and record["category"] == "Pokemon" and record["hp"]:
                name = _name(record)
                newest[name] = max(newest.get(name, ()), age(record))
    usual_stages = {name: counts.most_common(1)[0][0] for name, counts in stages.items()}

    def read(record: Record) -> Card | None:
        if not is_wanted(record):
            return None
        set_id = record["set"]["id"]
        card = _card(record, [set_id, *codes.get(set_id, ())], usual_stages)
        return replace(card, is_newest=newest.get(card.name) == age(record))

    return read


def _place_in_series(set_id: str) -> tuple[int, float, str]:
    """Larger for a later set. A series' promos come first in it, and a set of no series before all others."""
    found = _SERIES_AND_NUMBER.match(set_id)
    if not found:
        return -1, 0, set_id
    series, number = found.groups()
    return _SERIES.index(series) if series in _SERIES else ord(series), float(number.replace("p", "0")), set_id


def _codes(one_set: Record) -> list[str]:
    official = (one_set.get("abbreviation") or {}).get("official") or ""
    return list(filter(None, [official.replace(":", "-"), one_set.get("tcgOnline"), _LIST_CODES.get(one_set["id"])]))


def _name(record: Record) -> str:
    name = re.sub(" (EX|GX)$", r"-\1", without_subtitle(record["name"])).replace("’", "'")
    return f"{name} LV.X" if record.get("stage") == "LEVEL-UP" and "LV.X" not in name else name


def _card(record: Record, codes: list[str], usual_stages: Mapping[str, str]) -> Card:
    name = _name(record)
    other_names = [record["name"], name.replace("◇", "Prism Star"), name.replace("☆", "Star")]
    if record["category"] == "Pokemon":
        words = ["pokemon", *_STAGES.get(_stage(record, name, usual_stages), ()), *_kinds(name)]
        words += record.get("types") or ()
    elif record["category"] == "Trainer":
        words = ["trainer", record.get("trainerType")]
    # By name, since the source calls many Special Energy cards "Normal".
    elif (basic := _BASIC_ENERGY.fullmatch(name)) and record.get("energyType") != "Special":
        words, name = ["energy", "basic energy"], f"{basic[1]} Energy"
        other_names = [f"Basic {name}", f"Basic {{{_ENERGY[basic[1]]}}} Energy", f"{{{_ENERGY[basic[1]]}}} Energy"]
    else:
        words = ["energy", "special energy"]
    local_id = record["localId"]
    printings = [f"{code} {number}" for code in codes for number in _numbers(local_id, code)]
    return Card(
        name,
        {"tags": tags(*words), "numbers": numbers(record, ["hp"] if "pokemon" in words else [])},
        record.get("effect") or "",
        ids=(record["id"], *printings),
        other_names=tuple(other_names),
        # A name alone means today's card: not a Trainer from before there were kinds, nor a Special Metal Energy.
        minor=words == ["trainer", None] or ("special energy" in words and bool(_BASIC_ENERGY.fullmatch(name))),
    )


def _numbers(local_id: str, code: str) -> list[str]:
    """Lists write the promo SWSH188 as `PR-SW 188`, and the gallery's GG25 as `CRZ-GG 25` or `CRZ GG25`."""
    return [local_id, re.sub(r"^[A-Z]+(?=\d)", "", local_id)] if "-" in code or code.endswith("P") else [local_id]


def _kinds(name: str) -> list[str]:
    suffix = _suffix(name)
    kinds = ["ex"] if suffix == "ex" else ["gx"] if suffix == "GX" else ["v", suffix] if suffix.startswith("V") else []
    if suffix == "ex" and name.startswith("Mega "):
        kinds.append("mega")
    return [*kinds, "rule box"] if suffix or name.startswith("Radiant ") or name.endswith("◇") else kinds


def _stage(record: Record, name: str, usual_stages: Mapping[str, str]) -> str:
    """Hundreds of Pokémon lack one, some of those lack `evolveFrom` too, and a few evolved ones are called Basic."""
    suffix = _suffix(name)
    if record.get("suffix") == "Legend":
        return ""
    if suffix == "EX":
        return "MEGA" if re.match("M |Primal ", name) else "Basic"
    if suffix == "V" or " & " in name:
        return "Basic"
    if suffix not in ("", "ex", "GX"):
        return suffix
    usual = usual_stages.get(_SUFFIX.sub("", name), "")
    if suffix and usual.startswith("Stage"):  # an ex or GX evolves as its species does
        return usual
    if record.get("stage") or not record.get("evolveFrom"):
        return record.get("stage") or usual or "Basic"
    return {"Basic": "Stage1", "Stage1": "Stage2"}.get(usual_stages.get(record["evolveFrom"], ""), "Evolved")


def _suffix(name: str) -> str:
    return found[1] if (found := _SUFFIX.search(name)) else ""
