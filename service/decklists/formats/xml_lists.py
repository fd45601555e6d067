"""Reads the two XML formats: MTGO's .dek and Cockatrice's .cod."""

import re
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from service import limits
from service.decklists.decoding import is_readable, tidy
from service.decklists.formats.table.columns import read_count
from service.decklists.model import MAIN, Decklist, Entry, Source, check_length, several_decks
from service.decklists.notices import Notices
from service.decklists.words import ZONES, word
from service.messages import Refusal

_START = re.compile(r"<(?:\?xml|!|html|(?:\w{1,20}:)?(?:cockatrice_deck|decks?)\b(?!>\s*\d))", re.I)
_END = re.compile(r"</(?:cockatrice_)?deck>", re.I)
_FORMATS = {"deck": "mtgo-dek", "cockatrice_deck": "cockatrice"}
_SIDEBOARD = {"true": "sideboard", "1": "sideboard", "false": MAIN, "0": MAIN}


def read_xml(source: Source) -> Decklist | None:
    text, notices = source.text, source.notices
    body = text.lstrip()
    if not _START.match(body):
        return None
    reader = _Reader(notices, skipped_lines=text.count("\n", 0, len(text) - len(body)))
    try:
        reader.parser.feed(body)
        reader.parser.close()
    except DefusedXmlException:
        raise Refusal("XML with a DTD or entities is not read. Remove the <!DOCTYPE> part.") from None
    except ParseError as error:
        line = error.position[0] + reader.skipped_lines
        has_ended = reader.decklist.format and not reader.depth
        if has_ended and len(_END.findall(body)) > 1:
            raise several_decks(line) from None
        raise Refusal(f"The XML is broken on line {line}. Export the deck again.") from None
    reader.decklist.name = tidy("".join(reader.title))
    return reader.decklist


class _Reader:
    """Takes the parser's events as they come: a tree would lose the line numbers."""

    def __init__(self, notices: Notices, skipped_lines: int) -> None:
        self.notices = notices
        self.skipped_lines = skipped_lines
        self.parser = DefusedXMLParser(target=self, forbid_dtd=True)
        self.decklist = Decklist("", [], game="mtg")
        self.title: list[str] = []
        self.depth = 0
        self.tag = ""
        self.zone = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.tag = tag.rpartition("}")[2].lower()
        self.depth += 1
        line = self.parser.parser.CurrentLineNumber + self.skipped_lines
        values = {name.lower(): tidy(value) for name, value in attributes.items()}
        if self.depth == 1:
            if self.tag not in _FORMATS:
                raise Refusal("The XML is not one MTGO .dek or Cockatrice .cod deck. Send one, or a text list.")
            self.decklist.format = _FORMATS[self.tag]
        elif self.depth > limits.LIST_XML_DEPTH:
            raise Refusal(f"The XML is nested too deeply on line {line}. Export the deck again.")
        elif self.tag in _FORMATS:
            raise several_decks(line)
        elif self.tag == "zone":
            name = values.get("name", "")
            self.zone = ZONES.get(word(name), name)
        elif self.tag == "card":
            self._add(values, values.get("number", ""), self.zone, line)
        elif self.tag == "cards":
            zone = _SIDEBOARD.get(values.get("sideboard", "false").lower(), "")
            self._add(values, values.get("quantity", ""), zone, line)
        elif values.keys() & {"number", "quantity"}:
            self.notices.unread[line] = f"<{self.tag}>"

    def _add(self, values: dict[str, str], counted: str, zone: str, line: int) -> None:
        count, name = read_count(counted), values.get("name", "")
        if count is None or not name or not zone or not is_readable(name + zone):
            self.notices.unread[line] = f"{counted} {name}".strip() or f"<{self.tag}>"
            return
        self.decklist.entries.append(Entry(count, name, zone=zone, line=line))
        check_length(len(self.decklist.entries))

    def data(self, text: str) -> None:
        if self.tag == "deckname":
            self.title.append(text)

    def end(self, tag: str) -> None:
        self.tag = ""
        self.depth -= 1
        if tag.rpartition("}")[2].lower() == "zone":
            self.zone = ""
