"""Yu-Gi-Oh!'s section: what a player who goes second has to fight with."""

from service.conditions.grammar import name_as_written
from service.names import fold
from service.questions.report.panel import Panel
from service.questions.table import Column


def going_second(panel: Panel) -> None:
    deck = panel.deck
    if not (deck.game and deck.game.id == "yugioh" and panel.last_turn):
        return
    (traps, trap_copies), (breakers, breaker_copies) = _cards(panel, "hand trap"), _cards(panel, "board breaker")
    asked = []
    if trap_copies:
        asked += [(f"A hand trap ({trap_copies} in the deck)", f"{traps} by 0")]
    if breaker_copies:
        asked += [(f"A board breaker going second ({breaker_copies} in the deck)", breakers)]
    leading = len(asked)
    if trap_copies > 1:
        asked += [("Two different hand traps", f"different({traps}) >= 2 by 0")]
    if trap_copies and breaker_copies:
        asked += [("Either, going second", f"{traps} by 0 or {breakers}")]
    columns = [Column(label=label, when=when, turn=1, going="second") for label, when in asked]
    about = (
        "A hand trap counts only in the opening hand, since the first draw comes after the opponent's turn. "
        "A board breaker may be that draw"
    )
    panel.headline(panel.side_by_side("Hand traps and board breakers", about, columns, panel.plan), *range(leading))


def _cards(panel: Panel, tag: str) -> tuple[str, int]:
    """The deck's own group for them, however it is spaced, or else the tag."""
    name = f'cards("{tag}")'
    for group in panel.deck.spec.get("groups", ()):
        if "".join(filter(str.isalpha, fold(group))).removesuffix("s") == tag.replace(" ", ""):
            panel.covered.add(fold(group))
            return name_as_written(group), panel.deck.copies_of(group)
    return name, panel.deck.copies_of(name)
