// Between a deck on the server and a draft on the bench.

import { beginLoad, draftsOf, replaceDraft, store } from "../bench/bench.js";
import { deckFromApi } from "../bench/deck.js";
import { isSnapshot, snapshotOf } from "../bench/drafts.js";
import { randomId, recall, remember, watchOtherTabs } from "../common/storage.js";
import { sendWithKey } from "./account.js";

const MOST_REMEMBERED = 200;
const watchers = [];

/** By id, the last that this tab heard of a saved deck: { data } or { problem }. */
export const heard = new Map();

export const deckPath = (id) => `/v1/decks/${encodeURIComponent(id)}`;

/** Hears when saved decks, or their links, have changed: here, in another tab, or perhaps while this one was hidden. */
export function watchServer(watcher) {
  watchers.push(watcher);
  watchOtherTabs("server-changed", watcher);
  document.addEventListener("visibilitychange", () => document.hidden || watcher());
}

export function serverChanged() {
  remember("server-changed", randomId());
  for (const watcher of watchers) watcher();
}

/** `snapshot` is the draft's deck when it was last saved or opened, and `onServer` the same as the server gave it. */
export function tieTo(data, snapshot) {
  heard.set(data.id, { data });
  const onServer = snapshotOf(deckFromApi(data));
  return { id: data.id, snapshot: snapshot ?? onServer, onServer };
}

/** Whether the server holds cards or rules that this draft has never seen. */
export function isConflict({ deck, saved, sent }, data) {
  const theirs = deckFromApi(data);
  return ![saved.onServer, saved.snapshot, sent?.snapshot, snapshotOf(deck)].some((seen) => isSnapshot(seen, theirs));
}

export function untie(id) {
  for (const draft of draftsOf(id)) store(Object.assign(draft, { saved: null, touched: true, born: randomId() }));
}

const storedList = (name) => [recall(name) ?? []].flat();
const recallFor = (name, id) => storedList(name).find((entry) => entry?.id === id);

function rememberFor(name, id, value) {
  const rest = storedList(name).filter((entry) => entry?.id !== id);
  remember(name, [...(value ? [{ id, ...value }] : []), ...rest].slice(0, MOST_REMEMBERED));
}

// The service stores decks, not questions, so the last one asked of each deck is kept in the browser.
export const rememberQuestion = (id, question) => rememberFor("questions", id, question && { question });
export const questionFor = (id) => recallFor("questions", id)?.question;

// One new deck may be open in two tabs. Once either has saved it, the other must not make a second.
const identityOf = ({ born, deck }) => `${born} ${deck.name.trim()}`;
export const rememberFirstSave = (draft) => rememberFor("first-saves", identityOf(draft), { deck: draft.saved.id });

export function followFirstSave(draft) {
  const id = !draft.saved && recallFor("first-saves", identityOf(draft))?.deck;
  if (id) draft.saved = { id, snapshot: null };
}

export function openFetched(data, question = questionFor(data.id)) {
  replaceDraft({ deck: deckFromApi(data), question, saved: tieTo(data), isQuestionUnfitted: true });
}

/** Resolves to false if another deck was asked for meanwhile. */
export async function openDeck(id) {
  const isLatest = beginLoad();
  const { data } = await sendWithKey({ path: deckPath(id) });
  if (!isLatest()) return false;
  openFetched(data);
  return true;
}
