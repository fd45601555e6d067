// What is on the workbench. Every change goes through here, is stored, and redraws whoever watches.
//
// A draft is { deck, question, saved, touched, reading, ticking }: `saved` ties it to a deck on the
// server, `reading` holds an import's warnings, and `ticking` names the group whose cards are being ticked.

import { recall, remember } from "../common/storage.js";
import { deckForApi, namesOf } from "./deck.js";
import { example } from "./examples.js";
import { firstQuestion } from "./question.js";

const MOST_SET_ASIDE = 10;
const watchers = [];
let loads = 0;

export const bench = { draft: null, setAside: [], isStored: true };

export const watch = (watcher) => watchers.push(watcher);

export const snapshotOf = (deck) => JSON.stringify([deck.name.trim(), deckForApi(deck)]);

export const hasUnsavedWork = ({ deck, saved, touched }) => (saved ? saved.snapshot !== snapshotOf(deck) : touched);

const newDraft = (parts) => ({
  question: firstQuestion(parts.deck),
  saved: null,
  touched: false,
  reading: null,
  ticking: "",
  ...parts,
});

/** For a change that is not the player's work, such as which group is being ticked. */
export function refresh() {
  const stored = { draft: bench.draft, setAside: bench.setAside };
  // The tab's own copy is what a reload finds, so two tabs do not trade decks.
  bench.isStored = [remember("bench", stored, "sessionStorage"), remember("bench", stored)].some(Boolean);
  for (const watcher of watchers) watcher(bench.draft);
}

export function edit(change) {
  change(bench.draft);
  bench.draft.touched = true;
  refresh();
}

/** Call before fetching a deck. The test that it returns fails once another deck has been asked for. */
export function beginLoad() {
  const mine = ++loads;
  return () => mine === loads;
}

/** Unsaved work is set aside rather than lost, unless it is only an import that another replaces. */
export function replaceDraft(parts) {
  const old = bench.draft;
  loads += 1;
  if (hasUnsavedWork(old) || (old.reading && !old.saved && !parts.reading)) {
    bench.setAside = [old, ...bench.setAside].slice(0, MOST_SET_ASIDE);
  }
  bench.draft = newDraft(parts);
  refresh();
}

export function discard(draft) {
  bench.setAside = bench.setAside.filter((each) => each !== draft);
  refresh();
}

export function bringBack(draft) {
  discard(draft);
  replaceDraft(draft);
}

export const draftsOf = (id) => [bench.draft, ...bench.setAside].filter((draft) => draft.saved?.id === id);

function isUsable(draft) {
  try {
    namesOf(draft.deck);
    snapshotOf(draft.deck);
    return Object.entries(firstQuestion(draft.deck)).every(
      ([part, value]) => typeof draft.question[part] === typeof value,
    );
  } catch {
    return false;
  }
}

export function startBench() {
  const stored = recall("bench", "sessionStorage") ?? recall("bench");
  bench.draft = isUsable(stored?.draft) ? stored.draft : newDraft(example());
  bench.setAside = Array.isArray(stored?.setAside) ? stored.setAside.filter(isUsable) : [];
  refresh();
}
