// The statistics that a player of the deck's game expects, and what is missing from them.

import { bench, watch } from "../bench/bench.js";
import { asWritten } from "../bench/conditions.js";
import { catalogue, hasFacts, unknownCards } from "../bench/facts.js";
import { offeredNames, shownName } from "../bench/names.js";
import { requestAbout } from "../bench/question.js";
import { curlOffer } from "../common/curl.js";
import { button, byId, el, noteList, redraw, withPips } from "../common/dom.js";
import { plural } from "../common/format.js";
import { Result } from "../common/result.js";
import { editCard } from "../deck/card-editor.js";
import { askAbout } from "../question/question-panel.js";
import { deckObstacle } from "./obstacle.js";
import { drawSection } from "./sections.js";

const MOST_NAMED = 12;
const MOST_TAGS = 12;
let allTagsFor; // the draft whose rarer tags were asked for

function unknownNotice(unknown) {
  const chip = (name) => button(shownName(name), () => editCard(name), { class: "chip", "aria-label": `Fix ${name}` });
  const more = unknown.length - MOST_NAMED;
  const [are, them] = unknown.length === 1 ? ["is", "it"] : ["are", "each"];
  return [
    el(
      "p",
      {},
      `${plural(unknown.length, "card")} ${are} not known, and so in no automatic group. Pick ${them} to correct its name or describe it.`,
    ),
    el(
      "div.chips",
      {},
      unknown.slice(0, MOST_NAMED).map(chip),
      more > 0 && el("span.hint", {}, `and ${more} more, marked in the deck`),
    ),
  ];
}

function catalogueNotice({ game }) {
  const remedy = game
    ? [
        "This server has no card data for this game yet. Whoever runs it can fetch that with ",
        el("code", {}, `deckodds cards update ${game}`),
        ".",
      ]
    : "There is no card data for this game.";
  return el("p", {}, remedy, " You can still make groups yourself, or describe a card with the ⋯ beside it.");
}

function drawGaps({ deck }) {
  const unknown = unknownCards(deck);
  const isLacking = catalogue()?.loaded === false && (unknown.length > 0 || !hasFacts(deck));
  redraw(byId("report-gaps"), [unknown, isLacking && catalogue()], () => [
    isLacking && catalogueNotice(catalogue()),
    unknown.length > 0 && unknownNotice(unknown),
  ]);
}

function drawTags(draft) {
  const tags = offeredNames(draft.deck).filter(({ kind, copies }) => kind === "tag" && copies);
  const counts = tags.map(({ name, copies }) => [name, copies]);
  const shown = allTagsFor === draft || counts.length <= MOST_TAGS + 2 ? counts : counts.slice(0, MOST_TAGS);
  const ask = (name) => askAbout({ when: asWritten(name) });
  const showAll = () => drawTags((allTagsFor = bench.draft));
  byId("tags-part").hidden = !tags.length;
  redraw(byId("tags"), [shown, tags.length], () => [
    shown.map(([name, copies]) =>
      button([name, " ", el("b", {}, String(copies))], () => ask(name), { class: "chip of-tag", "data-key": name }),
    ),
    shown.length < tags.length && button(`${tags.length - shown.length} more`, showAll, { class: "chip" }),
  ]);
}

function drawReport({ data, request }) {
  const notes = [...data.notes, ...data.sections.flatMap((section) => section.notes)];
  // Cards without facts are named above, where they can be put right.
  const said = ["no_facts", unknownCards(bench.draft.deck).length > 0 && "unknown_cards"];
  return [
    el("p.inset", {}, withPips(data.summary)),
    el("div.sections", {}, data.sections.map(drawSection)),
    noteList(notes, said),
    curlOffer(request),
  ];
}

export function startReport() {
  const result = new Result(byId("report-result"));
  watch((draft) => {
    drawGaps(draft);
    drawTags(draft);
    if (deckObstacle(draft)) return result.withhold(deckObstacle(draft));
    const request = requestAbout(draft, "report", { going: draft.question.going }, { wantsPlan: true });
    return result.ask(request, (ask) => ask(request), drawReport);
  });
}
