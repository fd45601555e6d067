// "How many copies?": the chance as one card or group of the condition grows and shrinks.

import { oddsRequest } from "../common/api.js";
import { curlOffer } from "../common/curl.js";
import { byId, el, noteList, option, redraw, table } from "../common/dom.js";
import { isBlank, setValue, tell, whole } from "../common/fields.js";
import { percent } from "../common/format.js";
import { findGame } from "../common/games.js";
import { edit } from "../workbench/bench.js";
import { countFault, deckForApi, sizeOf, sum } from "../workbench/deck.js";
import { POLICIES, mentioned, policyFields, policyOf, rivalPolicy } from "../workbench/question.js";

const SPREAD = 4;
const MOST_ROWS = 60;
const [vary, from, to] = ["vary", "copies-from", "copies-to"].map(byId);

/** What is varied, and over which counts. */
function plan(draft) {
  const { deck, question } = draft;
  const inQuestion = mentioned(deck, question.when, policyOf(draft) === "if_needed" ? question.keep : "");
  const piles = new Set(inQuestion.flatMap((named) => named.piles));
  // A group whose cards play different parts can only be varied card by card.
  const variable = inQuestion.flatMap((named) => (named.isSplit ? named.piles : named));
  const names = [...new Map(variable.map((named) => [named.name, named])).values()];
  const varied = names.find((named) => named.name === question.vary) ?? names[0];
  if (!varied) return { names };
  const room = sizeOf(deck) - sum([...piles].map((pile) => pile.copies)) + varied.copies;
  const limit = varied.kind === "group" ? null : findGame(deck.game)?.max_copies;
  const high = Math.min(room, limit && varied.copies <= limit ? Math.max(limit, SPREAD) : varied.copies + SPREAD);
  const usual = [Math.min(varied.copies, Math.max(1, varied.copies - SPREAD)) || Math.min(1, high), high];
  const [least, most] = [question.from, question.to].map((text, at) => (isBlank(text) ? usual[at] : whole(text)));
  const faults = [question.from, question.to].map((text) => (isBlank(text) ? "" : countFault(text)));
  if (most > room) faults[1] ||= `The deck has room for ${room}.`;
  if (least > most) faults[1] ||= `Enter ${least} or more.`;
  if (most - least >= MOST_ROWS) faults[1] ||= `Ask for up to ${MOST_ROWS} rows.`;
  return { names, varied, limit, usual, least, most, faults };
}

export function drawCopiesControls(draft) {
  const { names, varied, usual = [], faults = [] } = plan(draft);
  byId("copies-controls").hidden = !varied;
  redraw(
    vary,
    names.map((named) => named.name),
    () => names.map((named) => option(named.name)),
  );
  vary.value = varied?.name ?? "";
  [from, to].forEach((input, at) => {
    setValue(input, draft.question[at ? "to" : "from"]);
    input.placeholder = String(usual[at] || 0);
    tell(input, faults[at]);
  });
}

/** The widest table that the service will give: with both seats, else as asked, else without mulligans. */
async function load(ask, [wide, asked, plain]) {
  const instead = (request, isFor) => async (problem) => {
    if (!isFor(problem)) throw problem;
    return { ...(await ask(request)), leftOut: problem };
  };
  return ask(wide)
    .catch(instead(asked, (problem) => problem.status === 422))
    .catch(instead(plain, (problem) => problem.kind === "too-complex"));
}

function draw({ data, request, leftOut }, varied, limit) {
  const cell = (chance) =>
    el(
      "span.meter",
      {},
      el("i", { style: { width: `${100 * chance.probability}%` } }),
      el("span", {}, percent(chance)),
    );
  const rows = data.rows.map(({ copies, cells }) => ({
    cells: [[String(copies), copies === varied.copies && [" ", el("span.tag", {}, "now")]], ...cells.map(cell)],
    marked: copies === varied.copies,
  }));
  const heading = ({ going, mulligan }) => [`Going ${going} `, el("small", {}, POLICIES[mulligan])];
  const overLimit = limit && data.rows.at(-1).copies > limit;
  return [
    el("p.summary", {}, `${data.summary} All by turn ${data.columns[0].turn}.`),
    table("Chance by number of copies", ["Copies", ...data.columns.map(heading)], rows),
    el(
      "p.hint",
      {},
      "The deck keeps its size: copies trade places with cards that the question does not mention.",
      overLimit && ` This game allows ${limit} of most cards.`,
    ),
    noteList(leftOut ? [{ message: `Some columns are left out. ${leftOut.message}` }, ...data.notes] : data.notes),
    curlOffer(request),
  ];
}

export function askCopies(result, draft) {
  const { varied, limit, least, most, faults } = plan(draft);
  if (!varied) return result.withhold("Name a card or group of the deck in the condition to vary it.");
  if (faults.some(Boolean)) return result.withhold("Correct the range of copies to see the table.");
  const { when, turn, going } = draft.question;
  const copies = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  const tableOf = (seats, policies) =>
    oddsRequest("table", deckForApi(draft.deck), {
      when,
      turn: whole(turn),
      vary: [varied.name],
      copies,
      columns: seats.flatMap((seat) => policies.map((policy) => ({ going: seat, ...policyFields(draft, policy) }))),
    });
  const requests = [
    tableOf(["first", "second"], ["never", rivalPolicy(draft)].filter(Boolean)),
    tableOf([going], [policyOf(draft)]),
    tableOf([going], ["never"]),
  ];
  return result.ask(
    requests,
    (ask) => load(ask, requests),
    (reply) => draw(reply, varied, limit),
  );
}

export function startCopies() {
  vary.addEventListener("change", () =>
    edit(({ question }) => Object.assign(question, { vary: vary.value, from: "", to: "" })),
  );
  from.addEventListener("input", () => edit(({ question }) => (question.from = from.value)));
  to.addEventListener("input", () => edit(({ question }) => (question.to = to.value)));
}
