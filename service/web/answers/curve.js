// The chance turn by turn, without mulligans and with them.

import { oddsRequest } from "../common/api.js";
import { curveChart } from "../common/charts.js";
import { curlOffer } from "../common/curl.js";
import { el, noteList, table } from "../common/dom.js";
import { whole } from "../common/fields.js";
import { percent } from "../common/format.js";
import { deckForApi } from "../workbench/deck.js";
import { POLICIES, policyFields, policyOf, rivalPolicy } from "../workbench/question.js";

const USUAL_LAST_TURN = 10;

/** The service's usual span if it can manage that and it reaches `turn`; otherwise just as far as `turn`. */
async function loadLine(ask, request, turn) {
  if (turn <= USUAL_LAST_TURN) {
    const reply = await ask(request).catch((problem) => {
      if (problem.kind !== "too-complex") throw problem;
    });
    if (reply?.data.turns[turn]) return reply;
  }
  return ask({ ...request, body: { ...request.body, through: turn } });
}

async function load(ask, asked, turn) {
  const outcomes = await Promise.allSettled(asked.map(({ request }) => loadLine(ask, request, turn)));
  // The line with mulligans may be missing if it is only for comparison, or too much work.
  const canDoWithout = (problem, { policy, chosen }) =>
    policy !== "never" && (chosen ? problem.kind === "too-complex" : !problem.passing);
  const fatal = outcomes.find(({ reason }, at) => reason && !canDoWithout(reason, asked[at]));
  if (fatal) throw fatal.reason;
  return outcomes.map(({ value, reason }, at) => ({ ...asked[at], ...value, problem: reason }));
}

function draw(all, turn) {
  const lines = all
    .filter((line) => line.data)
    .map((line) => ({
      ...line,
      label: POLICIES[line.policy],
      style: line.chosen ? "chosen" : "rival",
      turns: line.data.turns,
    }));
  const missing = all.filter((line) => line.problem);
  const longest = lines.reduce((a, b) => (b.turns.length > a.turns.length ? b : a));
  const rows = longest.turns.map((point) => ({
    cells: [
      point.turn ? String(point.turn) : "0 (opening hand)",
      ...lines.map(({ turns }) => (turns[point.turn] ? percent(turns[point.turn]) : "–")),
    ],
    marked: point.turn === turn,
  }));
  return [
    curveChart("The chance turn by turn. The table below has the same figures.", lines, turn),
    lines.map((line) => el("p.summary", {}, line.data.summary)),
    lines.some((line) => line.policy === "optimal") &&
      el("p.hint", {}, "With the best mulligans, each point is a player aiming at that very turn."),
    noteList([
      ...missing.map(({ policy, problem }) => ({ message: `${POLICIES[policy]} cannot be shown. ${problem.message}` })),
      ...lines.flatMap((line) => line.data.notes),
    ]),
    el(
      "details.figures",
      {},
      el("summary", {}, "Show as a table"),
      table("Chance by turn", ["Turn", ...lines.map((line) => line.label)], rows),
    ),
    curlOffer(...lines.map((line) => line.request)),
  ];
}

export function askCurve(result, draft) {
  const { when, going } = draft.question;
  const turn = whole(draft.question.turn);
  const asked = ["never", rivalPolicy(draft)].filter(Boolean).map((policy) => ({
    policy,
    chosen: policy === policyOf(draft),
    request: oddsRequest("turns", deckForApi(draft.deck), { when, going, ...policyFields(draft, policy) }),
  }));
  result.ask(
    [asked, turn],
    (ask) => load(ask, asked, turn),
    (lines) => draw(lines, turn),
  );
}
