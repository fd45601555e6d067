// "Which card first?": turn 1's choices for the hand on show.

import { edit } from "../bench/bench.js";
import { isSound } from "../bench/deck.js";
import { shownName } from "../bench/names.js";
import { isPlaying, playFields } from "../bench/play.js";
import { requestAbout } from "../bench/question.js";
import { rulesOf } from "../bench/rules.js";
import { meter } from "../common/charts.js";
import { curlOffer } from "../common/curl.js";
import { byId, el, menu, noteList, option, redraw, table } from "../common/dom.js";
import { whole } from "../common/fields.js";
import { ordered } from "../common/json.js";
import { SAID_ONCE } from "../answers/chance.js";
import { handForApi, handObstacle, handOf } from "./hand.js";

/** The cards that come after the hand as dealt and before the first play: { name, choices, isInHand } for each. */
function drawsOf({ deck, question }, { kinds, others, othersInDeck, taken }) {
  const rules = rulesOf(deck);
  const extra = taken ? 0 : rules.mulligan.keep_draws;
  const left = new Map([
    ["other", othersInDeck - others],
    ...kinds.map(({ name, copies, held }) => [name, copies - held]),
  ]);
  return Array.from({ length: extra + rules.first_turn_draws[question.going] }, (_, at) => {
    const choices = [...left.keys()].filter((name) => left.get(name) > 0);
    // Until one is chosen, a card that matters least: the condition's own come first among the kinds.
    const dullest = left.get("other") > 0 ? "other" : (choices.at(-1) ?? "other");
    const name = choices.includes(question.drawn[at]) ? question.drawn[at] : dullest;
    left.set(name, left.get(name) - 1);
    return { name, choices, isInHand: at < extra };
  });
}

export function drawLineControls(draft) {
  byId("line-part").hidden = !isPlaying(draft) || !isSound(draft.deck);
  if (byId("line-part").hidden) return;
  const draws = drawsOf(draft, handOf(draft));
  const field = ({ name, choices, isInHand }, at) => {
    const label = (isInHand ? "Drawn for keeping" : "Drawn on turn 1") + (draws.length > 1 ? `, card ${at + 1}` : "");
    const choose = (chosen) =>
      edit(({ question }) => (question.drawn = draws.map((each) => each.name).with(at, chosen)));
    return el(
      "label.inline",
      {},
      label,
      menu(
        label,
        choices.map((each) => option(each, shownName(each))),
        name,
        choose,
      ),
    );
  };
  redraw(byId("line-draws"), draws, () => draws.map(field));
}

function draw({ data, request }) {
  const best = data.options[0].probability;
  const isTop = (play) => play.probability >= best - 1e-9;
  // Floors do not show which play is best.
  const hasBest = !data.options.every(isTop) && !data.options.some(({ bound }) => bound);
  const rows = data.options.map((play) => {
    const isBest = hasBest && isTop(play);
    const name = play.card === null ? "Play nothing" : shownName(play.card) + (play.way ? `, way ${play.way}` : "");
    return { cells: [[name, isBest && [" ", el("span.tag", {}, "best")]], meter(play)], marked: isBest };
  });
  return [
    table("Chance after each first play", ["First play", `Chance by turn ${request.body.turn}`], rows),
    el("p.hint", {}, "Each is followed by the best play for your condition."),
    noteList(data.notes, SAID_ONCE),
    curlOffer(request),
  ];
}

export function askLine(result, draft) {
  const { when, turn, going } = draft.question;
  if (!isPlaying(draft)) return result.withhold();
  if (whole(turn) === 0) return result.withhold("Nothing is played before turn 1. Ask about a later turn.");
  const hand = handOf(draft);
  const { penalty, free } = rulesOf(draft.deck).mulligan;
  if (handObstacle(hand)) return result.withhold(handObstacle(hand));
  if (penalty === "bottom" && hand.taken > free)
    return result.withhold("This is for a hand that is kept whole. Set “Mulligans so far” to 0.");
  const draws = drawsOf(draft, hand);
  const tally = (start, some) =>
    some.reduce((counts, { name }) => counts.set(name, (counts.get(name) ?? 0) + 1), new Map(start));
  const request = requestAbout(draft, "line", {
    when,
    turn: whole(turn),
    going,
    ...playFields(draft),
    hand: ordered([
      ...tally(
        Object.entries(handForApi(hand)),
        draws.filter((each) => each.isInHand),
      ),
    ]),
    drawn: ordered([
      ...tally(
        [],
        draws.filter((each) => !each.isInHand),
      ),
    ]),
  });
  return result.ask(request, (ask) => ask(request), draw);
}
