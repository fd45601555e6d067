"""The kind `tune`: its question and its answer."""

from marshmallow import fields

from service import limits
from service.api.schemas.answer_parts import ASKED, NO_CHANCE, Answer, Chance, method_field
from service.api.schemas.questions import AimsQuestion
from service.api.schemas.shapes import Reply, by_name, constant, many, one, text, whole
from service.decks.schema import counts
from service.fields import Flag, Several, Share, Text, Whole, reference


class TuneQuestion(AimsQuestion):
    vary = Several(
        Text(),
        "The cards, numbered groups or `other` that may change. Default: Magic's lands, or what the aims count.",
        most=limits.TUNED_NAMES,
    )
    min = counts("The fewest copies of a name. Default: 0.")
    max = counts("The most copies of a name, within what the game allows. Default: all that it does.")
    sizes = Several(Whole(1, limits.DECK_CARDS), "The sizes to try. Default: the deck's.", most=limits.TUNED_SIZES)
    max_swaps = Whole(0, limits.DECK_CARDS, "The most cards to add, and to remove. Default and cap: 1,000.")
    min_gain = Share("What each swap must add to the score. Default: 0.001.")
    format = Text("Magic: also try the lands of two of the deck's colours that are legal there, such as `modern`.")


class TuneStep(Reply):
    add = text(allow_none=True)
    remove = text(allow_none=True)
    score = one(Chance, "With this swap and those before it.")


class TuneRow(Reply):
    label = text()
    before = one(Chance, NO_CHANCE, allow_none=True)
    after = one(Chance, NO_CHANCE, allow_none=True)


class LandCounts(Reply):
    cost_life = whole()
    tapped = whole("Those that always enter tapped, or find a land that does.")


class TunedLands(Reply):
    before = one(LandCounts)
    after = one(LandCounts)


class TuneAnswer(Answer):
    kind = constant("tune")
    before = one(Chance, "The deck's score.")
    after = one(Chance, "The new build's. If simulated, it is from other games than those that chose the build.")
    cards = by_name(whole(), "The new count of each varied name that changed.")
    size = whole()
    patch = fields.Dict(required=True, metadata={"schema": reference("DeckPatch")})
    steps = many(TuneStep, "One card at a time, the most useful first.")
    rows = many(TuneRow, "Each aim or spell.")
    lands = one(TunedLands, "In a tuning for `on_curve`: what the score does not count.", required=False)
    complete = Flag("Whether every build was weighed, exactly.", required=True)
    method = method_field()
    question = one(TuneQuestion, ASKED)
