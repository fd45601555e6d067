"""One card's rules text as facts, line by line. What they cannot say is left out, and the reading says so."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, cast

from service import limits
from service.catalogue.magic.effects import Activation, Effect, read_cost_of, read_effect
from service.catalogue.magic.phrases import LAND_TYPES, NUMBER, NUMBERS, Setting, controlled, searches
from service.conditions.mana_costs import read_cost
from service.decks.abilities import AbilitySpec
from service.decks.faces import Face, split_faces
from service.decks.facts import FactSpec, in_order

_SELF = r"\b[Tt]his (?:land|creature|artifact|enchantment|permanent|spell|card|Saga|Aura|Vehicle|Equipment)\b"
_ABILITY_WORD = re.compile(r"^(?:[A-Z][a-z]+(?: [A-Za-z]+){0,2} — |• )")
_LOCKED = re.compile(r"^(?:LEVEL|STATION) \d|: Level \d$|^\d+\+ \|", re.M)  # what follows must first be earned
_DISCOUNTED = re.compile(
    r"~ costs .{1,12} less to cast|(?:^|, )(?:delve|affinity for|convoke|improvise|emerge)\b", re.I | re.M
)
# A line that would matter to the mana, if it could be read.
_ABOUT_MANA = re.compile(
    r"\b[Aa]dds? (?:\{|an a|\w+ mana)"
    r"|^(?!When ~ (?:dies|is put)).*[Ss]earch your library for "
    r"[^.]*(?:\bland|Plains|Island|Swamp|Mountain|Forest)s? card"
    r"|additional lands? |land card from your hand onto|^Each land is|^(?:When ~ enters, c|C)reate [^.]*Treasure"
)
# What a land may do and still be played only for its mana.
_INCIDENTAL = re.compile(
    r"Cycling|When ~ enters, (?:scry|surveil|you gain) \d(?: life)?\.$|As ~ enters, choose a (?:color|creature type)"
    r"|~ is the chosen type|Whenever ~ becomes tapped, it deals"
)
_NOT_LANDS = re.compile(r"\b(?:creature|artifact|enchantment|planeswalker|vehicle|legendary|elf)\b")


class Reading(NamedTuple):
    facts: FactSpec  # only those about mana
    tags: tuple[str, ...]
    simplified: str
    stronger: bool


@dataclass
class _Reader:
    tags: tuple[str, ...]
    mana_cost: str
    setting: Setting
    text: str
    facts: dict[str, Any] = field(default_factory=dict)
    abilities: list[AbilitySpec] = field(default_factory=list)
    new_tags: list[str] = field(default_factory=list)
    weaker: list[str] = field(default_factory=list)
    stronger: list[str] = field(default_factory=list)
    painless: bool = False  # it has mana that costs no life

    def read(self, line: str) -> None:
        if self._entering(line) or self._cycling(line) or self._ability(line) or self._standing(line):
            return
        if _ABOUT_MANA.search(line):
            self.weaker.append("Some of what it does for mana is not counted.")
        if not _INCIDENTAL.match(line):
            self.new_tags.append("utility")

    def _entering(self, line: str) -> bool:
        if re.match(
            r"(?:As ~ enters, )?(?:[^.]*\. Then )?you may pay \d life\. If you don't, (?:it|~) enters tapped", line
        ):
            self.new_tags.append("costs life")
            if "choose a basic land type" in line:
                self.add([{"mana": [colour]} for colour in self.setting.colours], chooses=True)
                self.weaker.append("It has the chosen type's mana, but not the type.")
        elif unless := re.match(r"~ enters tapped unless (.+?)\.", line):
            self._untapped_if(unless[1])
        elif many := re.match(rf"If you control ({NUMBER}) or more other lands, ~ enters tapped", line):
            self.facts["untapped_if"] = f"land <= {NUMBERS[many[1]] - 1}"
        elif re.match(r"~ enters tapped(?:\.| with )", line):
            self.facts["tapped"] = True
        elif re.match(r"(?:As ~ enters|If )[^:]*(?:~|it) enters tapped", line):
            self._untapped_if("")
        elif re.match(r"When ~ enters, return a land you control to its owner's hand", line):
            self.facts["bounces"] = True
        else:
            return bool(re.match(r"~ enters with \w+ \w+ counters? on it\.$|When ~ enters, you get \{E\}\.$", line))
        return True

    def _untapped_if(self, phrase: str) -> None:
        if phrase == "you have two or more opponents":
            self.facts["tapped"] = not self.setting.many_opponents
        elif needs := controlled(phrase.removeprefix("you control ")):
            self.facts["untapped_if"] = needs
        elif "first, second, or third turn" in phrase:
            self.facts["untapped_if"] = "land <= 2"
            self.stronger.append("It is untapped among the first three lands, whatever the turn.")
        else:
            self.facts["tapped"] = True
            self.weaker.append("It always enters tapped.")

    def _cycling(self, line: str) -> bool:
        found = re.findall(
            r"(?:^|, )(basic land|artifact land|land|plains|island|swamp|mountain|forest)cycling ((?:\{[^}]+\})+)",
            line,
            re.I,
        )
        for kind, cost in found:
            finds = searches(f"Search your library for a {kind} card, put it into your hand") or []
            self.abilities += [{"use": "hand", "pay": cost, "finds": each} for each in finds]
        return bool(found)

    def _ability(self, line: str) -> bool:
        """One that is activated, one on arrival, or a spell."""
        if gained := re.fullmatch(r'I — ~ gains "(.*)"', line):
            self.stronger.append("It is never sacrificed.")
            line = gained[1]
        if arrival := re.match(
            r"(?:When ~ enters(?: or attacks)?|Whenever ~ enters or attacks|When you cast ~|I —),? (.*)", line
        ):
            spent = arrival[1].startswith("sacrifice it. When you do, ")
            return self._use(
                {"use": "sacrifice" if spent else "arrival"}, arrival[1].removeprefix("sacrifice it. When you do, ")
            )
        if activated := re.fullmatch(r'([^:."]+): (.*)', line):
            cost = read_cost_of(activated[1], self.text)
            return cost is not None and self._use(cost.ability, activated[2], cost)
        return (
            bool({"instant", "sorcery"} & set(self.tags))
            and "land" not in self.tags
            and self._use({"use": "arrival"}, line)
        )

    def _use(self, ability: AbilitySpec, text: str, cost: Activation | None = None) -> bool:
        effect: Effect | None = read_effect(text, self.setting, self.tags)
        if effect is None:
            return False
        if effect.once and "use" not in ability:
            ability = {"use": "sacrifice"} | ability
        abilities = [ability | each for each in effect.options]
        is_a_creature = "creature" in self.tags and "land" not in self.tags and ability.get("use") != "hand"
        if is_a_creature and cost and (not cost.taps or re.search(r"^(?:\w+, )*[Hh]aste\b", self.text, re.M)):
            # The facts keep a creature from a `tap` or a `sacrifice` in its first turn, so that turn gets an `arrival`.
            abilities += [each | {"use": "arrival"} for each in abilities[:1]]
            self.facts |= {"choose": True} if ability.get("use") == "sacrifice" else {}
        hurts = effect.costs_life or bool(cost and cost.life) or "becomes tapped, it deals" in self.text
        self.add(abilities, effect.chooses, hurts)
        self.weaker += effect.weaker + (cost.weaker if cost else [])
        self.stronger += effect.stronger + (cost.stronger if cost else [])
        self.new_tags += effect.tags
        return True

    def _standing(self, line: str) -> bool:
        if more := re.match(rf"You may play ({NUMBER}) additional lands? on each of your turns", line):
            drops = {"land_drops": NUMBERS[more[1]]}
            self.abilities += [drops, *[{"use": "arrival", **drops}] * ("creature" in self.tags)]
        elif aura := re.match(
            r"Whenever enchanted (\w+) is tapped for mana, its controller adds an additional (.*)", line
        ):
            # It gives mana at once only on a land that did not pay for it.
            self.facts["untapped_if"] = f"land >= {read_cost(self.mana_cost).value + 1}"
            return self._use({"if": f"{aura[1].lower()} >= 1"}, f"Add {aura[2]}")
        elif granted := re.match(r"Each land is an? (\w+) in addition", line):
            self.add([{"mana": [LAND_TYPES.get(granted[1].lower(), "C")]}] * ("land" in self.tags))
            self.weaker.append("Other lands gain nothing from it.")
            self.new_tags.append("utility")
        else:
            return False
        return True

    def add(self, abilities: list[AbilitySpec], chooses: bool = False, hurts: bool = False) -> None:
        self.abilities += abilities
        self.facts |= {"choose": True} if chooses and len(abilities) > 1 else {}
        self.painless |= not hurts and any("mana" in each for each in abilities)
        self.new_tags += ["costs life"] * hurts


@lru_cache(maxsize=4096)
def read_card(name: str, tags: tuple[str, ...], mana_cost: str, text: str, setting: Setting) -> Reading:
    faces = split_faces(text)
    lands = [face for face in faces if "land" in tags and ("Land" in face.type_line or not face.type_line)]
    own = [_plain_wording(face, name) for face in lands or faces[:1]]
    reader = _Reader(
        tuple(tag for tag in tags if not (lands and mana_cost) or tag == "land"), mana_cost, setting, "\n".join(own)
    )
    types = " ".join(face.type_line.lower() for face in lands).split() or reader.tags
    if intrinsic := in_order([LAND_TYPES[kind] for kind in types if kind in LAND_TYPES and lands]):
        reader.add([{"mana": [intrinsic]}])
    open_text, *locked = _LOCKED.split(reader.text)
    for line in filter(None, open_text.splitlines()):
        reader.read(line if line.startswith("I — ") else _ABILITY_WORD.sub("", line))
    reader.weaker += ["Some of what it does for mana is not counted."] * any(map(_ABOUT_MANA.search, locked))
    reader.new_tags += ["utility"] * bool(locked or mana_cost or {"creature", "artifact", "enchantment"} & set(tags))
    for face in faces if len(faces) > 1 else ():
        if face not in (lands or faces[:1]):
            _read_other_face(reader, face, name)
    if len(lands) > 1 or (lands and name.endswith("Pathway")):  # release 1.1 stored both faces as one text
        reader.facts["choose"] = True
    _pay_for_drawbacks(reader)
    return _settled(reader, bool(_DISCOUNTED.search(_plain_wording(faces[0], name))))


def _plain_wording(face: Face, name: str) -> str:
    """With `~` for the card itself, and neither reminders nor the wording of before 2024."""
    text = re.sub(r" ?\(.*?\)", "", face.rules).replace("enters the battlefield", "enters").replace("’", "'")
    full = face.name or name.partition(" // ")[0]
    for each in dict.fromkeys((full, full.partition(", ")[0], *name.split(" // "))):
        text = re.sub(rf"(?<![\w']){re.escape(each)}(?![\w-])", "~", text) if each.lower() not in LAND_TYPES else text
    return re.sub(_SELF, "~", text)


def _read_other_face(reader: _Reader, face: Face, name: str) -> None:
    """An Adventure, or the other half of a split card, is as good as an ability that is used from the hand."""
    text = _plain_wording(face, name)
    is_spell = face.mana_cost and ("Instant" in face.type_line or "Sorcery" in face.type_line)
    if is_spell and (effect := read_effect(text.partition("\n")[0], reader.setting, ())):
        reader.abilities += [{"use": "hand", "pay": face.mana_cost, **each} for each in effect.options]
    elif _ABOUT_MANA.search(text):
        reader.weaker.append("What its other face does for mana is not counted.")


def _pay_for_drawbacks(reader: _Reader) -> None:
    text, abilities = reader.text, reader.abilities
    if not abilities:
        return
    if re.search(r"^~ doesn't untap during your untap step|^When you play another land, sacrifice ~", text, re.M):
        reader.abilities = [{"use": "sacrifice"} | each for each in abilities]
        reader.weaker.append("It makes mana only once.")
    lost = re.search(
        rf"^(?:When ~ enters, |As an additional cost to cast ~, )sacrifice ({NUMBER}) lands?\.", text, re.M
    )
    if lost:  # only what it gives beyond those lands
        count = NUMBERS[lost[1]]
        net = [each | {key: each[key][count:] for key in ("mana", "finds") if key in each} for each in abilities]
        reader.abilities = [each | {"if": f"land >= {count}"} for each in net if each.get("mana") or each.get("finds")]
        reader.weaker.append("It gives only what it adds beyond the lands that it costs.")
    elif re.search(
        r"^(?:If ~ would enter|When ~ enters, sacrifice (?!it\. When)|As an additional cost to cast ~, (?!you may))",
        text,
        re.M,
    ):
        if "land" in reader.tags:
            reader.stronger.append("It costs nothing to enter.")
        else:
            reader.abilities = [each for each in abilities if each.get("use") == "hand"]
            reader.weaker.append("It is not played, since it costs more than mana.")


def _settled(reader: _Reader, discounted: bool) -> Reading:
    abilities = [each for at, each in enumerate(reader.abilities) if each not in reader.abilities[:at]]
    arrivals = [each for each in abilities if each.get("use") == "arrival"]
    kept = [each for each in abilities if each not in arrivals[1:]][: limits.ABILITIES]
    if len(kept) < len(abilities):
        reader.weaker.append("Some of what it does for mana is not counted.")
    facts = {name: fact for name, fact in reader.facts.items() if kept or "land" in reader.tags}
    if _NOT_LANDS.search(" ".join([facts.get("untapped_if", ""), *(each.get("if", "") for each in kept)])):
        reader.weaker.append("Of the cards that it counts, only lands and ramp are played.")
    tags = ["discounted"] * discounted
    if "land" in reader.tags:
        makes_mana = any("mana" in each for each in kept)
        tags += [*reader.new_tags, *["painful"] * (makes_mana and not reader.painless)]
        if not facts.get("choose") and all(each.keys() == {"mana"} and len(each["mana"]) == 1 for each in kept):
            facts["produces"], kept = in_order("".join(each["mana"][0] for each in kept)), []
    facts |= {"abilities": kept} if kept else {}
    remarks = [
        *dict.fromkeys(reader.weaker),
        *(f"Stronger than printed. {why}" for why in dict.fromkeys(reader.stronger)),
    ]
    return Reading(cast(FactSpec, facts), tuple(dict.fromkeys(tags)), " ".join(remarks), bool(reader.stronger))
