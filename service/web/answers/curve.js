// The chance turn by turn: with play and without, or else with mulligans and without.

import { tokensOf } from "../bench/conditions.js";
import { isPlaying } from "../bench/play.js";
import { POLICIES, policyOf, questionFields, requestAbout, rivalPolicy } from "../bench/question.js";
import { curveChart, curveTable } from "../common/charts.js";
import { curlOffer } from "../common/curl.js";
import { el, noteList, summaryOf } from "../common/dom.js";
import { whole } from "../common/fields.js";
import { SAID_ONCE } from "./chance.js";

const USUAL_LAST_TURN = 10;
const LAST_TURN_OF_PLAY = 2; // unless a later one is asked: each turn multiplies the search

/** The fields of the line that the player chose, as far as it is drawn. */
export function curveFields(draft, options) {
  const turn = whole(draft.question.turn);
  const through = isPlaying(draft) ? Math.max(turn, LAST_TURN_OF_PLAY) : turn > USUAL_LAST_TURN && turn;
  return { ...questionFields(draft, options), ...(through && { through }) };
}

/** The usual span if the service can manage that and it reaches `turn`; otherwise just as far as `turn`. */
async function loadLine(ask, request, turn) {
  if (request.body.through !== turn) {
    const reply = await ask(request).catch((problem) => {
      if (problem.kind !== "too-complex" && !problem.errors.some(({ field }) => field === "through")) throw problem;
    });
    if (reply?.data.turns.length > turn) return reply;
  }
  return ask({ ...request, body: { ...request.body, through: turn } });
}

async function load(ask, asked, turn) {
  const outcomes = await Promise.allSettled(asked.map(({ request }) => loadLine(ask, request, turn)));
  // A line may be missing if it is only for comparison, or if it is too much work and another can be shown.
  const canDoWithout = (problem, { chosen }) =>
    outcomes.some(({ value }) => value) && (chosen ? problem.kind === "too-complex" : !problem.passing);
  const fatal = outcomes.find(({ reason }, at) => reason && !canDoWithout(reason, asked[at]));
  if (fatal) throw fatal.reason;
  return outcomes.map(({ value, reason }, at) => ({ ...asked[at], ...value, problem: reason }));
}

function draw(all, turn) {
  const lines = all
    .filter((line) => line.data)
    .map((line) => ({
      ...line,
      style: line.chosen ? "chosen" : "rival",
      turns: line.data.turns,
    }));
  const notes = all.flatMap(
    ({ label, problem, data }) => data?.notes ?? { message: `${label} cannot be shown. ${problem.message}` },
  );
  const aims = lines.some(({ request: { body } }) => body.mulligan === "optimal" || body.play);
  return [
    curveChart("The chance turn by turn. The table below has the same figures.", lines, turn),
    lines.map((line) => summaryOf(line.data)),
    aims && el("p.hint", {}, "With the best mulligans or play, each point is a player aiming at that very turn."),
    noteList(notes, [...SAID_ONCE, "unknown_cards", "floor"]),
    curveTable(lines, turn),
    curlOffer(...lines.map((line) => line.request)),
  ];
}

function linesOf(draft) {
  if (!isPlaying(draft)) {
    const policies = ["never", rivalPolicy(draft)].filter(Boolean);
    return policies.map((policy) => [POLICIES[policy], policy === policyOf(draft), { policy }]);
  }
  const needsPlay = tokensOf(draft.question.when).some(({ inside }) => ["table", "discarded", "mana"].includes(inside));
  return [!needsPlay && ["Without play", false, { plays: false }], ["With play", true, {}]].filter(Boolean);
}

export function askCurve(result, draft) {
  const turn = whole(draft.question.turn);
  const asked = linesOf(draft).map(([label, chosen, options]) => ({
    label,
    chosen,
    request: requestAbout(draft, "turns", curveFields(draft, options)),
  }));
  result.ask(
    [asked, turn],
    (ask) => load(ask, asked, turn),
    (lines) => draw(lines, turn),
  );
}
