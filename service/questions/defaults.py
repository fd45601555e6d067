"""Fields that are given once for many questions: by a table for its columns, and by a batch."""

from collections.abc import Mapping
from typing import Any

from service.engine.scenario import PLAY_FIELDS, POLICY_FIELDS, TURN_FIELDS


def inherited(defaults: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """The defaults that a question's own fields neither replace nor rule out."""
    ruled_out, policy = set(own), own.get("mulligan")
    if "draws" in own:
        ruled_out.update(TURN_FIELDS + PLAY_FIELDS)
    if "through" in own:
        ruled_out.update(("turn", "draws"))
    if own.get("play") == "none":
        ruled_out.add("known_effects")
    if own.get("known_effects"):
        ruled_out.add("play")
    if not own.keys().isdisjoint(TURN_FIELDS):
        ruled_out.add("draws")
    if policy not in (None, "if_needed", "fixed"):
        ruled_out.add("keep")
    if policy not in (None, "fixed"):
        ruled_out.add("prefer")
    if policy == "never":
        ruled_out.add("max_mulligans")
    if ("keep" in own or "prefer" in own) and defaults.get("mulligan") != "fixed":
        ruled_out.add("mulligan")
    if "hand" in own:
        ruled_out.update(POLICY_FIELDS)
    if not own.keys().isdisjoint(POLICY_FIELDS):
        ruled_out.add("hand")
    return {name: value for name, value in defaults.items() if name not in ruled_out}
