"""The two halves of an ability's text: what it costs, and what it does."""

import re
from dataclasses import dataclass, field

from service.catalogue.magic.phrases import (
    NUMBER,
    NUMBERS,
    Mana,
    Setting,
    controlled,
    mana_made,
    searches,
    spendable_on,
)
from service.decks.abilities import AbilitySpec

_ONCE = "Some of its mana can be used only once, and then the card is gone."
# After "Add": a sentence that may limit the mana. One that is not read leaves the whole ability out.
_LIMITS_IT = re.compile(r"only|can't|[Ss]acrifice|[Rr]eturn|untap|gains control|lose the game")
_HARMLESS = re.compile(
    r"Activate only (?:as an? \w+|once each turn|during your turn)$|If th(?:at|is) mana|When |.* countered$"
)


@dataclass
class Activation:
    ability: AbilitySpec = field(default_factory=dict)  # its `use` and `pay`
    taps: bool = False
    life: bool = False
    weaker: list[str] = field(default_factory=list)
    stronger: list[str] = field(default_factory=list)


def read_cost_of(text: str, card_text: str) -> Activation | None:
    cost, once_a_turn = Activation(), "Activate only once each turn" in card_text
    for part in text.split(", "):
        if part == "{T}":
            cost.taps = True
        elif re.fullmatch(r"(?:\{(?:\d{1,2}|[WUBRGC](?:/[WUBRG])?|S)\}){1,6}", part):
            cost.ability["pay"] = part
        elif re.fullmatch(r"Pay \d life", part):
            cost.life = True
        elif part in ("Sacrifice ~", "Exile ~", "Exert ~"):
            cost.ability["use"] = "sacrifice"
        elif part in ("Discard ~", "Exile ~ from your hand"):
            cost.ability["use"] = "hand"
        elif part == "Pay {E}" and "you get {E}" in card_text:
            cost.ability["use"] = "sacrifice"
            cost.weaker.append(_ONCE)
        elif re.fullmatch(r"Remove an? \w+ counter from ~", part) and re.search(
            r"enters(?: tapped)? with (?:two|three)", card_text
        ):
            cost.stronger.append("It never runs out of counters.")
        elif re.fullmatch(r"\[?(?:\+\d|0)\]?|Mill a card", part) or (once_a_turn and part.startswith("Put a ")):
            once_a_turn |= part != "Mill a card"
        else:
            return None
    return cost if cost.taps or once_a_turn or "use" in cost.ability else None  # the facts allow one use a turn


@dataclass
class Effect:
    options: list[AbilitySpec]  # each an ability of its own
    chooses: bool = False  # one of them is picked for good
    once: bool = False
    costs_life: bool = False
    tags: list[str] = field(default_factory=list)
    weaker: list[str] = field(default_factory=list)
    stronger: list[str] = field(default_factory=list)


def read_effect(text: str, setting: Setting, own_tags: tuple[str, ...]) -> Effect | None:
    """None if it does nothing for mana, or nothing that the facts can say."""
    needs = {}
    if condition := re.match(r"[Ii]f you control (.+?), ", text):
        if not (held := controlled(condition[1], own_tags)):
            return None
        needs, text = {"if": held}, text[condition.end() :]
    # What comes before a search or a land drop changes no mana, unless it is a condition or a price.
    text = re.sub(
        r"^(?:(?:[Dd]raw a card|earthbend \d|[Ss]cry \d|you gain \d life)(?:\. Then|, then|\.| and) )+", "", text
    )
    text = re.sub(r"^[Yy]ou may (?=search)|^Choose a color\. ", "", text)
    if finds := searches(text):
        return Effect([needs | {"finds": each} for each in finds])
    if more := re.match(rf"You may play (?:up to )?({NUMBER}) additional lands? this turn", text):
        return Effect([needs | {"land_drops": NUMBERS[more[1]]}])
    if put := re.match(r"[Yy]ou may put a land card from your hand onto the battlefield( tapped)?", text):
        return Effect(
            [needs | {"land_drops": 1}], stronger=["The land that it puts down is not tapped."] * bool(put[1])
        )
    added = re.match(r"[Aa]dd ([^.]+?)(, then [^.]+)?(?:\.|$)(.*)", text)
    if not added or needs:
        return None
    if "opponent controls could produce" in added[1]:
        return Effect([{"mana": ["C"]}], weaker=["It makes colourless mana, since the opponents' lands are unknown."])
    made = mana_made(added[1], setting, own_tags)
    if made is None:
        return None
    effect = Effect(
        list(map(_as_ability, made)), "chosen color" in added[1], tags=["borrower"] * ("could produce" in text)
    )
    effect.weaker += ["It makes no more than its least."] * bool(added[2])
    sentences = filter(None, map(str.strip, added[3].split(".")))
    return effect if all(_apply(sentence, effect, setting, own_tags) for sentence in sentences) else None


def _as_ability(mana: Mana) -> AbilitySpec:
    return {"mana": list(mana.entries)} | ({"if": mana.needs} if mana.needs and not mana.needs.endswith(">= 0") else {})


def _apply(sentence: str, effect: Effect, setting: Setting, own_tags: tuple[str, ...]) -> bool:
    """Changes the effect by a sentence that follows its mana. False if the sentence cannot be read."""
    change: AbilitySpec = {}
    if re.match("Spend this mana only to activate", sentence):
        effect.options = []  # such mana pays for no spell
    elif spent := re.fullmatch(
        "Spend this mana only to cast (.+)|This mana can't be spent to cast an? non(.+)", sentence
    ):
        change = {"only": spendable_on(spent[1] or spent[2], setting)}
    elif active := re.fullmatch("Activate only if (~ entered this turn or if )?you control (.+)", sentence):
        change = {"if": controlled(active[2], own_tags)}
        effect.weaker += ["Its first turn is like any other."] * bool(active[1])
    elif re.fullmatch("Activate only if ~ entered this turn|~ doesn't untap during your next untap step", sentence):
        effect.once = True
        effect.weaker.append(_ONCE)
    elif "instead" in sentence:
        better = re.fullmatch("If you control (.+), add (.+) instead", sentence)
        needs, made = (
            (controlled(better[1], own_tags), mana_made(better[2], setting, own_tags)) if better else (None, None)
        )
        effect.options += [_as_ability(mana._replace(needs=needs)) for mana in made or () if needs]
        effect.weaker += ["It makes no more than its least."] * (not (needs and made))
    elif re.search(r"damage to you|[Yy]ou lose \d life", sentence):
        effect.costs_life = True
    elif _LIMITS_IT.search(sentence) and not _HARMLESS.match(sentence):
        return bool(re.match(r"If there are no \w+ counters on ~", sentence))
    effect.options = [option | change for option in effect.options]
    return None not in change.values()
