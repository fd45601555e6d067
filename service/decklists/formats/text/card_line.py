"""The one grammar of a card line, of which most formats are dialects:

    [bullet] [SB:] count [[SET]] name [|SET] [marks] [^label^] [#tags]

The marks come in any order: a printing, `(SET) 12` or `[SET:12]`; a finish, `*F*` or `[foil]`; a footnote's
star; and categories, `[Ramp,Draw]`.

The count may also end the line, as `x4`. Lines arrive tidied. The parts are peeled off the ends, and
every pattern is anchored or bounded, so that time stays linear.
"""

import re
from collections.abc import Iterable

from service.decklists.model import MAIN, Entry
from service.decklists.words import BULLETS, CATEGORY_ZONES, COLOURS, ZONES, is_subtitle, word

BULLET = re.compile(rf"(?:[{BULLETS}] |\d{{1,3}}[.)] )(?:\[[ xX]\] )?")
_SIDEBOARD = re.compile(r"SB(?:: ?| (?=\d))", re.I)
_COUNT_FIRST = re.compile(
    r"(?P<count>\d{1,9})(?:(?P<times> ?[x×*] |X | ?[x×](?=[A-Z]|[^\x00-\x7f])|x(?=[a-z]))"
    r"| ?[-–—:] |(?P<bar> ?\| ?)| ?[,;](?!\d) ?| )"
    r"|[x×X] ?(?P<after_x>\d{1,9}) |[(\[](?P<bracketed>\d{1,3})x?[)\]] "
)
_COUNT_LAST = re.compile(r"(?: ?[-–:,])?(?: \(?(?:[x×] ?|X)(\d{1,9})\)?| \(?(\d{1,9})[x×]\)?|×(\d{1,9}))$")
_TIMES = re.compile("[xX×]")
_NOT_ONE_COUNT = re.compile(r"\d{1,3}(?: ?[-–] ?| (?:or|to) )\d{1,2} |\d{1,2} 000 ")  # "3 or 4", "1 000"
_COPIES_OF = re.compile(r"cop(?:y|ies) of ", re.I)
_SET_FIRST = re.compile(r"\[[A-Za-z0-9_]{0,8}(?P<number>[:#][^\] ]{1,12})?\] ")
_FORGE_SET = re.compile(r"\|[A-Za-z0-9_]{2,10}(?:\||$)")
_SET_LAST = re.compile(r" \((?P<set>[A-Za-z0-9_]{2,8})?\)(?: (?P<number>[^ ()]{1,14}))?$")
_SET_CODE = re.compile(r"[A-Z0-9]{2,3}|P[A-Z]{3}|(?=.*\d)[A-Z0-9_]{4,6}")
_SET_AND_NUMBER = re.compile(  # in one pair of brackets
    r" [(\[](?P<printing>\w{0,8}(?::| ?#) ?[\w★*†-]{0,8}\d[\w★*†]{0,3}|[A-Z][A-Z0-9]{1,7} \d{1,4}[a-z]?)[)\]]$"
)
_FINISH = re.compile(
    r"(?: (?:\*[A-Za-z]{1,8}\*|\(F\)|[(\[](?i:(?:non-?|etched )?foil|etched)[)\]]|<[^<>]{1,30}>)| ?[*†‡]{1,3})$"
)
_TAGS_START = re.compile(r" #(?!\d+(?: |$)|\w{1,8}[)\]])")
_FLAGS = re.compile(r"\{[^{}]*\}")
_HAS_TEXT = re.compile(r"[^\W\d]|\d{5}|^[_?]")  # a letter, a passcode, or a joke card's blank
_LATER_CATEGORY = (
    "shuffled, though a later category names a zone: as in Archidekt, only the first says where a card is. If it "
    "is not shuffled, put that category first."
)
_TOKEN = 'marked as a token, so it went to the zone "tokens". If it is shuffled, write "[Tokens]".'
_MAYBE_A_TOKEN = 'shuffled, in the group "Token". If it is itself a token, write "[token]".'
_MOST_MARKS = 8
_TAIL = 40  # no pattern that ends a line is longer


def read_card(text: str) -> Entry | None:
    """The card on this line, or None if it has no count or no name."""
    if bullet := BULLET.match(text):
        text = text[bullet.end() :]
    zone = MAIN
    if prefix := _SIDEBOARD.match(text):
        text, zone = text[prefix.end() :], "sideboard"
    if _NOT_ONE_COUNT.match(text):
        return None
    first = _COUNT_FIRST.match(text)
    marked = bool(first and (first["times"] or first["after_x"]))
    untagged = _TAGS_START.split(text, 1)[0]
    last = None if marked or not _TIMES.search(untagged, len(untagged) - 14) else _ending(_COUNT_LAST, untagged)
    if last and not (first and "X" in last[0]):
        count, rest = last[1] or last[2] or last[3], text[: last.start()] + text[last.end() :]
    elif first:
        count, rest = first["count"] or first["after_x"] or first["bracketed"], text[first.end() :]
        if not marked and 1900 <= int(count) < 2100:
            return None  # a year, in a title or in a name that lacks its count
    else:
        return None
    if filler := _COPIES_OF.match(rest):
        rest = rest[filler.end() :]
    entry = describe_card(Entry(int(count), "", zone=zone, dialect="dec" if prefix else ""), rest, marked)
    if first and first["bar"] and "|" in entry.name:  # "3 | Mira | Harbour Captain"
        entry.name, _, version = map(str.strip, entry.name.partition("|"))
        entry.version = version if is_subtitle(version) else ""
    return entry if _HAS_TEXT.search(entry.name) else None


def describe_card(entry: Entry, text: str, has_times: bool = False) -> Entry:
    """Fill in the entry from what follows the count."""
    text = _peel_tags(entry, _without_label(text))
    if set_first := _SET_FIRST.match(text):
        text = text[set_first.end() :]
        entry.dialect = "xmage" if ":" in set_first[0] else "deckstats"
    if forge := _FORGE_SET.search(text):
        text, entry.dialect = text[: forge.start()].rstrip("+ "), "forge"
    has_categories = False
    for _ in range(_MOST_MARKS):
        unmarked = _peel_printing(entry, _peel_finish(entry, text), has_times)
        if unmarked == text:
            unmarked = _peel_categories(entry, text)
            has_categories |= unmarked != text and not entry.printing
        if unmarked == text:
            break
        text = unmarked
    if entry.printing and has_categories:
        entry.dialect = "archidekt"
    name = text.rstrip(",; ").lstrip("*")
    is_quoted = name.count('"') == 2 and name[0] == name[-1] == '"'
    entry.name = name[1:-1].strip() if is_quoted else name
    return entry


def add_categories(entry: Entry, categories: Iterable[str], may_move: bool = True) -> None:
    """Each is a zone or a group. Only whole names count: 'Sideboard Hate' is a group."""
    groups = []
    for category in categories:
        label = _FLAGS.sub("", category).strip()
        zone = CATEGORY_ZONES.get(word(label))
        if zone is None and "{nodeck}" in category.lower():
            zone = label if word(label) else "maybeboard"
        if zone is None and label:
            groups.append(label)
        elif zone and entry.zone == MAIN and may_move:
            entry.zone = zone
        elif zone and zone != entry.zone == MAIN:
            entry.doubt = _LATER_CATEGORY
    entry.tags += tuple(groups)


def _ending(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    return pattern.search(text, max(0, len(text) - _TAIL))


def _without_label(text: str) -> str:
    """Archidekt's `^Have,#37d67a^`, whose colour would pass for a tag."""
    start, end = text.find(" ^"), text.rfind("^")
    return text[:start] + text[end + 1 :] if 0 <= start < end - 1 else text


def _peel_tags(entry: Entry, text: str) -> str:
    start = _TAGS_START.search(text)
    if not start:
        return text
    for tag in text[start.end() :].split("#"):
        label = tag.strip().removeprefix("!").strip()
        if word(label) in CATEGORY_ZONES and tag.lstrip().startswith("!"):
            add_categories(entry, [label])
        elif label and (not tag.startswith(" ") or word(label) in CATEGORY_ZONES):  # `# text` is a comment
            entry.tags += (label,)
    return text[: start.start()]


def _peel_finish(entry: Entry, text: str) -> str:
    finish = text.endswith(("*", ")", "]", ">", "†", "‡")) and _ending(_FINISH, text)
    if not finish:
        return text
    if word(finish[0]) in CATEGORY_ZONES:  # TappedOut's *CMDR*
        add_categories(entry, [finish[0]])
    return text[: finish.start()]


def _peel_categories(entry: Entry, text: str) -> str:
    name, bracket, inside = text.rpartition(" [")
    if not (bracket and inside.endswith("]")):
        return text
    inside = inside[:-1]
    after_set = _ending(_SET_LAST, name)
    if inside == "token" or (word(inside) == "token" and not after_set):
        entry.zone, entry.doubt = "tokens", _TOKEN
    elif _SET_CODE.fullmatch(inside) and inside != "SB" and not after_set:
        entry.printing = inside
    else:
        first, *later = inside.split(",")
        add_categories(entry, [first])
        add_categories(entry, later, may_move=False)
        if word(inside) == "token":
            entry.doubt = _MAYBE_A_TOKEN
    return name


def _peel_printing(entry: Entry, text: str, has_times: bool) -> str:
    if text.endswith(")"):
        name, _, inside = text.rpartition(" (")
        if name and ZONES.get(word(inside)) in ("sideboard", "maybeboard", "commander", "companion", "leader"):
            entry.zone = ZONES[word(inside)]
            text = name
        elif name and word(inside) == "token":
            entry.zone, entry.doubt, text = "tokens", _TOKEN, name
    if text.endswith((")", "]")) and (both := _ending(_SET_AND_NUMBER, text)):
        entry.printing = " ".join(re.findall(r"[^ :#]+", both["printing"]))
        return text[: both.start()]
    found = None if entry.printing else _ending(_SET_LAST, text)
    if not found:
        return text
    code, number = found["set"] or "", found["number"] or ""
    if number:
        is_printing = any(map(str.isdigit, number)) and not number.startswith("[")
    else:
        spelled = code.upper() if code.islower() and (has_times or not code.isalpha()) else code
        is_printing = bool(_SET_CODE.fullmatch(spelled)) and code.lower() not in COLOURS
    if not is_printing:
        return text
    entry.printing = f"{code} {number}".strip()
    if number:
        entry.dialect = "moxfield" if entry.tags else "arena"
    return text[: found.start()]
