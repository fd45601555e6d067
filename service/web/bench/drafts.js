// Drafts in the browser's storage. Each with unsaved work has an entry of its own, and a tab writes only over
// the version that it has seen, so no tab can lose another's work. Nothing is dropped to make room.
//
// A draft is { id, born, edited, deck, question, isQuestionUnfitted, saved, sent, touched, reading, ticking }. `born`
// is shared by the drafts that two tabs make of one. `saved` ties it to a deck on the server, `sent` is a save whose
// reply never came, `reading` is what an import had to say, and `ticking` names the group whose cards are being ticked.

import { canonical } from "../common/json.js";
import { randomId, recall, remember, storedNames } from "../common/storage.js";
import { deckForApi, entryOf, switchedOff, upgraded, withEntry } from "./deck.js";
import { firstQuestion } from "./question.js";

export const ENTRY = "draft.";
const AREAS = ["sessionStorage", "localStorage"];

const seen = new WeakMap(); // each draft's text when this tab last read or wrote it
const read = new Map(); // by id, so that a draft stays the same object for as long as no other tab changes it

/** Drafts with unsaved work that storage had no room for. They last as long as the tab. */
export const unstored = new Set();

export const snapshotOf = (deck) => JSON.stringify([deck.name.trim(), deckForApi(deck)]);
export const isSnapshot = (snapshot, deck) =>
  Boolean(snapshot) && canonical(JSON.parse(snapshot)) === canonical(JSON.parse(snapshotOf(deck)));

export const hasUnsavedWork = ({ deck, saved, touched }) =>
  saved ? Boolean(saved.isGone) || !isSnapshot(saved.snapshot, deck) : touched;
export const isWorthKeeping = (draft) => hasUnsavedWork(draft) || Boolean(draft.reading && !draft.saved);

export function newDraft({ id = randomId(), deck, question: { resting = {}, ...question } = {}, ...parts }) {
  // Release 1.1.0 kept the effects that were switched off with the question.
  for (const [name, effect] of Object.entries(resting)) {
    if (!entryOf(deck.effects, name)) deck.effects = withEntry(deck.effects, name, switchedOff(effect));
  }
  return {
    id,
    born: id,
    edited: Date.now(),
    deck,
    question: { ...firstQuestion(deck), ...question },
    isQuestionUnfitted: question.when === undefined,
    saved: null,
    sent: null,
    touched: false,
    reading: null,
    ticking: "",
    ...parts,
  };
}

/** Null for what is damaged beyond use. */
function revived(stored) {
  try {
    if (!Array.isArray(stored.deck.cards)) return null;
    const draft = newDraft({ ...stored, deck: upgraded(stored.deck) });
    hasUnsavedWork(draft); // throws if the deck is malformed
    const usual = Object.entries(firstQuestion(draft.deck));
    seen.set(draft, JSON.stringify(stored));
    return usual.every(([part, value]) => typeof draft.question[part] === typeof value) ? draft : null;
  } catch {
    return null;
  }
}

const entryText = (id) => JSON.stringify(recall(ENTRY + id));
const isOurs = (draft) => entryText(draft.id) === seen.get(draft);

export function drop(draft) {
  unstored.delete(draft);
  if (isOurs(draft)) remember(ENTRY + draft.id, null);
  if (recall("open")?.id === draft.id) remember("open", null);
}

export function keep(draft) {
  const theirs = !isOurs(draft) && recall(ENTRY + draft.id);
  const work = ({ deck, question }) => canonical([deck, question]);
  if (theirs && work(theirs) !== work(draft)) draft.id = randomId(); // another tab has gone its own way
  const entry = isWorthKeeping(draft) ? draft : null;
  if (remember(ENTRY + draft.id, entry)) seen.set(draft, JSON.stringify(draft));
  else if (entry) return void unstored.add(draft);
  unstored.delete(draft);
  read.set(draft.id, draft);
}

/** Another tab may have changed, saved or discarded the entry of a draft that is still open in this one. */
function isSafe(draft) {
  const contents = ({ deck, saved }) => canonical([deck, saved?.id]);
  return isOurs(draft) || !isWorthKeeping(draft) || keptDrafts().some((kept) => contents(kept) === contents(draft));
}

/** For the draft on the bench: a reload finds the tab's own copy, and a new tab the one last worked on. */
export function keepOpen(draft, { isNew = false } = {}) {
  if (!isNew && JSON.stringify(draft) === seen.get(draft) && isSafe(draft)) return;
  keep(draft);
  for (const area of AREAS) remember("open", draft, area);
}

/** Every draft with unsaved work, of any tab, newest first. */
export function keptDrafts() {
  const stored = storedNames(ENTRY).map((name) => {
    const id = name.slice(ENTRY.length);
    if (!read.get(id) || read.get(id).id !== id || !isOurs(read.get(id))) read.set(id, revived(recall(name)));
    return read.get(id);
  });
  return [...new Set([...unstored, ...stored])].filter(Boolean).sort((a, b) => b.edited - a.edited);
}

export function forgetOpen() {
  for (const area of AREAS) remember("open", null, area);
}

// The first release kept { draft, setAside } in one entry, in both areas.
function unpackBench(area) {
  const { draft, setAside } = recall("bench", area) ?? {};
  const contents = ({ deck, question, saved }) => canonical([deck, question, saved]);
  const adopt = (stored, at) => {
    const old = revived({ ...stored, edited: Date.now() - at });
    const twin = old && keptDrafts().find((kept) => contents(kept) === contents(old));
    if (old && !twin) keep(old);
    return twin ?? old;
  };
  const [open] = [draft, ...(Array.isArray(setAside) ? setAside : [])].map(adopt);
  if (open) remember("open", open, area);
  if (!unstored.size) remember("bench", null, area);
}

export function lastOpen() {
  AREAS.forEach(unpackBench);
  const stored = AREAS.map((area) => recall("open", area)).find(Boolean);
  const draft = revived(stored);
  if (draft) read.set(draft.id, draft);
  remember("open", stored ?? null, "sessionStorage");
  return draft;
}
