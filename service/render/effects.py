"""The kind `known-effects` as a sheet, with each effect in a few words."""

from collections.abc import Mapping, Sequence
from typing import Any

from service.decks.effects import EffectSpec, ways_in
from service.messages import listing
from service.questions.known_effects import EffectsKnown
from service.render.sheets import Row, Sheet

_PLACES = {
    "hand": "the hand",
    "table": "the table",
    "top": "the top",
    "bottom": "the bottom",
    "discard": "the discards",
}


def known_effects_sheet(answer: EffectsKnown) -> Sheet:
    effects = {card: effect_in_words(effect) for card, effect in answer.effects.items()}
    rows = [
        Row([answer.names.get(card, card), effects.get(card, ""), " ".join(answer.not_modelled.get(card, ()))], [])
        for card in dict.fromkeys([*effects, *answer.not_modelled])
    ]
    return Sheet(["card", "effect", "not modelled"], [], rows, "none", charted=0)


def effect_in_words(effect: EffectSpec) -> str:
    return ". Or: ".join(map(_way, ways_in(effect)))


def _way(effect: EffectSpec) -> str:
    parts = [f"pay {effect['cost']}"] if effect.get("cost") else []
    parts += ["stays" + ", no longer held" * effect.get("spent", False)] if effect.get("stays") else []
    if gives := effect.get("gives"):
        tapped = effect.get("tapped", False)
        late = f", from the next turn if {tapped}" if isinstance(tapped, str) else " from the next turn" * tapped
        parts.append(f"gives {gives} mana{late}")
    parts += map(_step, effect.get("steps", ()))
    parts += ["once a turn"] if effect.get("once") else []
    parts += ["as the turn's first play"] if effect.get("first") else []
    parts += [f"not with {listing(effect['not_with'], 'or')}"] if effect.get("not_with") else []
    if isinstance(turn := effect.get("from_turn", 1), dict):
        parts.append(f"from turn {turn['first']} going first and {turn['second']} going second")
    elif turn > 1:
        parts.append(f"from turn {turn}")
    parts += [f"if {effect['needs']}"] if effect.get("needs") else []
    return "; ".join(parts) or "does nothing"


def _step(step: Mapping[str, Any]) -> str:
    only = f" of {listing(step['only'], 'or')}" if step.get("only") else ""
    to = _to([step["to"]]) + " tapped" * bool(step.get("tapped")) if "to" in step else ""
    if "look" in step:
        take = f", take {step['take']}{only}{to}, the rest" if step.get("take") else ", each"
        return f"look at {step['look']}{take}{_to(step.get('rest', ['bottom']))}"
    if "shuffle" in step:
        return "may shuffle" if step["shuffle"] == "may" else "shuffle"
    verbs = {"draw": "draw", "mill": "mill", "search": "search for", "discard": "discard", "put_back": "put back"}
    kind = next(kind for kind in verbs if kind in step)
    instead = f", or else {' and '.join(map(_step, step['else']))}" if step.get("else") else ""
    return f"{verbs[kind]} {step[kind]}{only}{to}{instead}"


def _to(places: Sequence[str]) -> str:
    return " to " + listing([_PLACES[place] for place in places], "or")
