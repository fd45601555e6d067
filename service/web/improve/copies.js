// "How many copies?": the chance as one card or group of the condition grows and shrinks.

import { edit } from "../bench/bench.js";
import { countFault, sizeOf, sum } from "../bench/deck.js";
import { factsOf } from "../bench/facts.js";
import { mentioned } from "../bench/mentions.js";
import { shownName } from "../bench/names.js";
import { isPlaying } from "../bench/play.js";
import {
  POLICIES,
  conditionsOf,
  policyFields,
  policyOf,
  questionFields,
  requestAbout,
  rivalPolicy,
} from "../bench/question.js";
import { meter } from "../common/charts.js";
import { curlOffer } from "../common/curl.js";
import { byId, el, noteList, option, redraw, table, withPips } from "../common/dom.js";
import { isBlank, setValue, tell, whole } from "../common/fields.js";
import { findGame } from "../common/games.js";
import { inWords } from "../common/phrases.js";
import { SAID_ONCE } from "../answers/chance.js";

const SPREAD = 4;
const MOST_ROWS = 60;
const [vary, trade, from, to] = ["vary", "trade", "copies-from", "copies-to"].map(byId);

const labelOf = (name) => (name.startsWith("cards(land and not sources(") ? "other lands" : inWords(shownName(name)));

/** What is varied, and over which counts. */
function plan(draft) {
  const { deck, question } = draft;
  const inQuestion = mentioned(draft, conditionsOf(draft));
  const piles = new Set(inQuestion.flatMap((named) => (named.isUnsure ? [] : named.piles)));
  // A group whose cards play different parts can only be varied card by card.
  const variable = inQuestion.flatMap((named) =>
    named.isSplit ? named.piles.map((pile) => ({ ...pile, piles: [pile] })) : named,
  );
  const names = [...new Map(variable.map((named) => [named.name, named])).values()];
  const varied = names.find((named) => named.name === question.vary) ?? names[0];
  if (!varied) return { names };
  const isApart = (named) => !named.piles.some((pile) => varied.piles.includes(pile));
  const partners = [varied.otherLands, ...names].filter((named) => named && isApart(named));
  const traded = partners.find((named) => named.name === question.trade);
  const others = [...piles].filter((pile) => !varied.piles.includes(pile));
  const room = traded ? varied.copies + traded.copies : sizeOf(deck) - sum(others.map((pile) => pile.copies));
  const isKind = ["group", "tag"].includes(varied.kind) || varied.piles.length > 1;
  const tags = factsOf(deck, varied.name)?.tags ?? [];
  const isUnlimited = tags.includes("basic energy") || (tags.includes("basic") && tags.includes("land"));
  const limit = isKind || isUnlimited ? null : findGame(deck.game)?.max_copies;
  const high = Math.min(room, limit && varied.copies <= limit ? Math.max(limit, SPREAD) : varied.copies + SPREAD);
  const usual = [Math.min(varied.copies, Math.max(1, varied.copies - SPREAD)) || Math.min(1, high), high];
  const [least, most] = [question.from, question.to].map((text, at) => (isBlank(text) ? usual[at] : whole(text)));
  const faults = [question.from, question.to].map((text) => (isBlank(text) ? "" : countFault(text)));
  if (most > room) faults[1] ||= `The deck has room for ${room}.`;
  if (least > most) faults[1] ||= `Enter ${least} or more.`;
  if (most - least >= MOST_ROWS) faults[1] ||= `Ask for up to ${MOST_ROWS} rows.`;
  return { names, varied, partners, traded, limit, usual, least, most, faults };
}

export function drawCopiesControls(draft) {
  const { names, varied, partners = [], traded, usual = [], faults = [] } = plan(draft);
  byId("copies-controls").hidden = !varied;
  const offer = (select, some, ...first) => {
    const pairs = [...first, ...some.map(({ name }) => [name, labelOf(name)])];
    redraw(select, pairs, () => pairs.map((pair) => option(...pair)));
  };
  offer(vary, names);
  offer(trade, partners, ["", "Other cards"]);
  vary.value = varied?.name ?? "";
  trade.value = traded?.name ?? "";
  byId("trade-field").hidden = !partners.length;
  [from, to].forEach((input, at) => {
    setValue(input, draft.question[at ? "to" : "from"]);
    input.placeholder = String(usual[at] || 0);
    tell(input, faults[at]);
  });
}

// Only the service knows which cards a selector means, and so how many are free to make way.
const isShortOfRoom = (problem) => problem.errors.some(({ field }) => field === "copies");

/** The widest table that the service will give: both seats, else as asked, else no mulligans or no more copies. */
async function load(ask, [wide, asked, plain, fewer]) {
  const instead = (request, isFor) => async (problem) => {
    if (!isFor(problem)) throw problem;
    return { ...(await ask(request)), leftOut: problem };
  };
  return ask(wide)
    .catch(instead(asked, (problem) => problem.status === 422))
    .catch(instead(plain, (problem) => problem.kind === "too-complex"))
    .catch(instead(fewer, isShortOfRoom));
}

function draw({ data, request, leftOut }, { varied, partners, limit }) {
  const rows = data.rows.map(({ copies, cells }) => ({
    cells: [[String(copies), copies === varied.copies && [" ", el("span.tag", {}, "now")]], ...cells.map(meter)],
    marked: copies === varied.copies,
  }));
  const heading = ({ going, label }) => [`Going ${going} `, el("small", {}, label.split(", ")[1])];
  const missing = leftOut
    ? [{ message: `Some ${isShortOfRoom(leftOut) ? "rows" : "columns"} are left out. ${leftOut.message}` }]
    : [];
  // Any one card changes the size of its groups. That is news only for a kind of card, and if it can be helped.
  const canTrade = partners.length > 0 && varied.piles.length > 1;
  const overLimit = limit && data.rows.at(-1).copies > limit;
  return [
    el("p.summary", {}, withPips(`${inWords(data.summary)} All by turn ${data.columns[0].turn}.`)),
    table("Chance by number of copies", ["Copies", ...data.columns.map(heading)], rows),
    el(
      "p.hint",
      {},
      `The deck keeps its size: copies trade places with ${request.body.trade ? labelOf(request.body.trade) : "cards that the question does not mention"}.`,
      overLimit && ` This game allows ${limit} of most cards.`,
    ),
    noteList([...missing, ...data.notes], canTrade ? SAID_ONCE : [...SAID_ONCE, "resizes_group"]),
    curlOffer(request),
  ];
}

export function askCopies(result, draft) {
  const sweep = plan(draft);
  const { varied, traded, least, most, faults } = sweep;
  if (!varied) return result.withhold("Name a card or group of the deck in the condition to vary it.");
  if (faults.some(Boolean)) return result.withhold("Correct the range of copies to see the table.");
  const { going, ...fields } = questionFields(draft, { policy: "never" });
  const copies = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  const column = (seat, policy) => ({
    label: `Going ${seat}, ${POLICIES[policy]}`,
    going: seat,
    ...policyFields(draft, policy),
  });
  const tableOf = (seats, policies, counts = copies) =>
    requestAbout(draft, "table", {
      ...fields,
      method: policies.includes("estimate") ? undefined : fields.method,
      turn: whole(draft.question.turn),
      vary: [varied.name],
      trade: traded?.name,
      copies: counts,
      columns: seats.flatMap((seat) => policies.map((policy) => column(seat, policy))),
    });
  // Play is searched afresh for every cell, so the budget goes to the column that was asked for.
  const requests = [
    isPlaying(draft)
      ? tableOf([going], [policyOf(draft)])
      : tableOf(["first", "second"], ["never", rivalPolicy(draft)].filter(Boolean)),
    tableOf([going], [policyOf(draft)]),
    tableOf([going], ["never"]),
    tableOf(
      [going],
      [policyOf(draft)],
      copies.filter((count) => count <= Math.max(least, varied.copies)),
    ),
  ];
  return result.ask(
    requests,
    (ask) => load(ask, requests),
    (reply) => draw(reply, sweep),
  );
}

export function startCopies() {
  vary.addEventListener("change", () =>
    edit(({ question }) => Object.assign(question, { vary: vary.value, trade: "", from: "", to: "" })),
  );
  trade.addEventListener("change", () =>
    edit(({ question }) => Object.assign(question, { trade: trade.value, from: "", to: "" })),
  );
  from.addEventListener("input", () => edit(({ question }) => (question.from = from.value)));
  to.addEventListener("input", () => edit(({ question }) => (question.to = to.value)));
}
