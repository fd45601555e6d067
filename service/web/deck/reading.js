// What the last list had to say: how it was read, and what it changed in the deck.

import { bench, refresh, titleOf, watch } from "../bench/bench.js";
import { byId, el, noteList, redraw, smallButton } from "../common/dom.js";
import { ordered } from "../common/json.js";
import { changeLines } from "./changes.js";
import { deckToUpdate, openImport, updateInstead } from "./importing.js";

// These are shown where they can be put right, and only until they are.
const SAID_ELSEWHERE = ["must_open_missing", "unknown_name"];

function mergeLines({ added, removed, ungrouped, groups, dropped = {}, names = {} }) {
  const named = (card) => (Object.hasOwn(names, card) ? names[card] : card);
  const byName = (counts) => ordered(Object.entries(counts).map(([card, copies]) => [named(card), copies]));
  return changeLines({ added: byName(added), removed: byName(removed) }, [
    ["Groups", Object.entries(groups).map(([name, { before, after }]) => `${name} ${before} → ${after}`)],
    ["In no group yet", bench.draft.deck.groups.length ? ungrouped.map(named) : []],
    ["Gone with their cards, your effects for", (dropped.effects ?? []).map(named)],
    ["Gone with their cards, your descriptions of", (dropped.facts ?? []).map(named)],
  ]);
}

function dismiss() {
  bench.draft.reading.dismissed = true;
  refresh();
  byId("tab-report").focus();
}

function draw({ reading }) {
  const other = deckToUpdate() && titleOf(deckToUpdate());
  redraw(byId("import-warnings"), [reading, other], () => {
    if (!reading || reading.dismissed) return [];
    return [
      el("p", {}, reading.title),
      reading.changes && mergeLines(reading.changes),
      noteList(reading.warnings, SAID_ELSEWHERE),
      el(
        "div.actions",
        {},
        other && smallButton(`Update ${other} with it instead`, () => (deckToUpdate() ? updateInstead() : refresh())),
        smallButton("Read it another way", () => openImport(reading.options ?? { game: "" })),
        smallButton("Dismiss", dismiss, { class: "small quiet" }),
      ),
    ];
  });
}

export function startReading() {
  watch(draw);
}
