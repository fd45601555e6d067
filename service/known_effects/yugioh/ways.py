"""Reads "add 1 … from your Deck to your hand", where playing the card from the hand is all that it takes."""

import re
from typing import Any

from service.decks.effects import EffectSpec
from service.decks.facts import Facts
from service.known_effects.books import Book, Known
from service.known_effects.cards import DeckCard
from service.known_effects.groups import Groups
from service.known_effects.yugioh.targets import Fits, Text

Steps = list[dict[str, Any]]

_SEARCH = re.compile(
    r"(?:(?P<when>[^:;]*): )?(?:(?P<price>[^:;]*); )?(?:[Yy]ou can )?[Aa]dd (?P<count>1|up to 2) (?P<what>[^:;]+?) "
    r"from your Deck(?P<or_gy> (?:and/)?or (?:GY|Graveyard))? to your hand(?:, except (?P<but><\d+>))?(?P<rest>.*)"
)
_SUMMONED = re.compile(r"(?:If|When) this card is (?P<how>Normal |Normal or (?:Special|Flip) |Special |)Summoned")
_ANY_TIME = re.compile(r"During your Main Phase|Once per turn(?:, during your Main Phase)?")
_ITSELF = re.compile(r"You can (?:discard this card(?: to the \w+)?|send this card from your hand to the \w+)")
_NO_PRICE = re.compile(r"(?:You can pay|Pay) \d+ (?:LP|Life Points)|You can activate this effect|")
_A_DISCARD = re.compile(r"(?:You can d|D)iscard 1 (.+)|(?:You can s|S)end 1 (.+) from your hand to the \w+")
_ONCE = re.compile(r"can only (?:use|activate) [^.]*(?:per turn|per Duel)")
_LIMITED = re.compile(r"[Aa]ctivate (?:this card )?only|only activate this card|only control 1|must be in the G")
_LOCKS = re.compile(r"[Yy]ou cannot (?![^.]*from the Extra Deck|[^.]*(?:attack|Battle Phase))")
_OFF_THE_DECK = re.compile(r"from your (?:hand,? (?:or )?)?Deck|\b[Dd]raw \d|[Ee]xcavate")
_NO_NORMAL_SUMMON = re.compile(r"[Cc]annot be Normal Summoned|Must (?:first )?be Special Summoned")
_NUMBER_IN_THE_HUNDREDS = re.compile(r"Number C?10[1-7]:")
_NO_TRIBUTE = 4  # the highest Level


def searches(book: Book, groups: Groups, card: DeckCard) -> Known:
    facts = card.facts
    if not facts or " to your hand" not in facts.text or _LIMITED.search(facts.text):
        return Known()
    return _Reader(book, groups, facts).read()


class _Reader:
    def __init__(self, book: Book, groups: Groups, facts: Facts) -> None:
        self.book, self.groups, self.facts = book, groups, facts
        self.text = Text(facts.text, groups.deck.facts.game_tags)

    def read(self) -> Known:
        rules = re.sub(r"^\(This card[^)]*\)\s*", "", self.text.rules)
        known, is_activation, are_choices, missed = Known(), True, False, False
        for sentence in filter(None, re.split(r"\.?\n|\.(?: |$)", rules)):
            is_bullet = sentence.startswith("●")
            found = _SEARCH.fullmatch(sentence.removeprefix("● ")) if are_choices or not is_bullet else None
            more = self._search(found, is_activation or is_bullet) if found else Known()
            known, missed = known + more, missed or bool(not more.ways and _OFF_THE_DECK.search(sentence))
            are_choices = are_choices if is_bullet else sentence.startswith("Activate 1 of these effects")
            is_activation = False
        if known.ways and missed:
            known += Known(leaves_out=("Some of its text that draws or searches is not played.",))
        if known.ways and _LOCKS.search(rules):
            known += Known(better=("It forbids nothing for the rest of the turn.",))
        return known

    def _search(self, found: re.Match[str], is_activation: bool) -> Known:
        when, price = found["when"] or "", found["price"] or ""
        from_the_hand = "monster" in self.facts.tags and when in ("", "(Quick Effect)") and _ITSELF.fullmatch(price)
        parts = [[] if from_the_hand else self._price(price), self._finds(found), _afterwards(found["rest"])]
        if None in parts:
            return Known()
        effect: EffectSpec = {"steps": [step for steps in parts for step in steps or ()]}
        effect |= {"once": True} if _ONCE.search(self.text.rules) else {}
        if from_the_hand:
            known = Known((effect,))
        elif "monster" in self.facts.tags:
            known = self._summoned(when, effect)
        else:
            known = self._activated(when, is_activation and "You can" not in found[0], effect)
        remarks = {
            "It searches only in the turn when it is played.": _ANY_TIME.fullmatch(when),
            "It takes nothing from the Graveyard.": found["or_gy"],
            "It takes one card, never both.": " and/or 1 " in found["what"],
        }
        return known + Known(leaves_out=tuple(why for why, holds in remarks.items() if holds)) if known.ways else known

    def _activated(self, when: str, is_activation: bool, effect: EffectSpec) -> Known:
        tags = set(self.facts.tags)
        if tags & {"normal spell", "quick-play spell"} and is_activation and not when:
            return Known((effect,))
        if tags & {"continuous spell", "field spell"} and (
            when == "When this card is activated" or _ANY_TIME.fullmatch(when)
        ):
            return Known(({"stays": True} | effect,))
        return Known()

    def _summoned(self, when: str, effect: EffectSpec) -> Known:
        summoned, any_time, known = _SUMMONED.fullmatch(when), _ANY_TIME.fullmatch(when), Known()
        if not (summoned or any_time) or "pendulum" in self.facts.tags:  # its text has two parts
            return known
        how, rules = summoned["how"] if summoned else "", self.text.rules
        is_small = self.facts.numbers.get("level", _NO_TRIBUTE + 1) <= _NO_TRIBUTE and "ritual" not in self.facts.tags
        if how != "Special " and is_small and not _NO_NORMAL_SUMMON.search(rules):
            known += self.book.entry(kind="summoned", **effect)
        if "Special" in how or not how:
            if needs := self._summons_itself():
                known += Known(({"stays": True, "needs": needs} | effect,))
            elif "Special Summon this card" in rules:
                known += Known(leaves_out=("It is never Special Summoned.",))
        return known

    def _summons_itself(self) -> str | None:
        found = re.search(r"If you ([^.:]*), you can Special Summon this card \(from your hand\)", self.text.rules)
        if found and found[1] == "control no monsters":
            return "not table({monster cards})"
        held = found and re.fullmatch(r"control an? (.+)|have an? (.+) in your field or GY", found[1])
        if not held or not (group := self._group(held[1] or held[2])):
            return None
        return f"table({{{group}}})" + f" or discarded({{{group}}})" * bool(held[2])

    def _price(self, price: str) -> Steps | None:
        if _NO_PRICE.fullmatch(price):
            return []
        found = _A_DISCARD.fullmatch(price)
        if found and (found[1] or found[2]) == "card":
            return [{"discard": 1}]
        group = found and self._group(found[1] or found[2])
        return [{"discard": 1, "only": [group]}] if group else None

    def _finds(self, found: re.Match[str]) -> Steps | None:
        groups = [self._group(phrase, found["but"] or "") for phrase in re.split(",? and 1 ", found["what"])]
        return [{"search": int(found["count"][-1]), "only": [group]} for group in groups] if all(groups) else None

    def _group(self, phrase: str, but: str = "") -> str | None:
        fits = self.text.target(phrase)
        if fits is None:
            return None
        excepted, words = self.text.named(but), self.text.written(f"any {phrase.strip(', ')}{' but ' * bool(but)}{but}")
        return self.groups.called(words, _piles(self.groups, lambda card: fits(card) and card.name not in excepted))


def _afterwards(rest: str) -> Steps | None:
    """What follows the search. An offer may be declined, and a lock gets its remark."""
    found = re.fullmatch(r"(, then discard 1 card)?(?:, (?:then you can |also,? [^;]*you cannot ).*)?", rest)
    return found and [{"discard": 1}] * bool(found[1])


def _piles(groups: Groups, fits: Fits) -> int:
    return sum(card.pile for card in groups.cards if card.facts and fits(card.facts))


def like_a_number_in_the_extra_deck(groups: Groups) -> int:
    """What Seventh Tachyon finds: a monster with the Rank, and the Type or Attribute, of a Number from 101 to 107."""
    facts = groups.deck.facts
    extra = [facts.cards[name] for name in groups.deck.spec.get("zones", {}).get("extra", ()) if name in facts.cards]
    # A monster's tags begin with `monster` and its Type, and its Attribute is one of seven.
    attributes = {"dark", "divine", "earth", "fire", "light", "water", "wind"}
    looks = [
        (number.numbers.get("rank", -1), {*number.tags[1:2], *attributes.intersection(number.tags)})
        for number in extra
        if _NUMBER_IN_THE_HUNDREDS.match(number.name)
    ]
    return _piles(
        groups, lambda card: any(card.numbers.get("level") == rank and tags & set(card.tags) for rank, tags in looks)
    )
