// The list of saved decks: open, share and delete.

import { bench, draftsOf, watch } from "../bench/bench.js";
import { deckFromApi } from "../bench/deck.js";
import { hasUnsavedWork } from "../bench/drafts.js";
import { learnNames } from "../bench/facts.js";
import { button, byId, el, redraw, show, smallButton } from "../common/dom.js";
import { dated, quoted } from "../common/format.js";
import { alertBox, choose, copy, toast } from "../common/messages.js";
import { goTo, isOnShow, watchViews } from "../common/views.js";
import { deckInBrief, keyCards } from "../deck/changes.js";
import { hasKey, sendWithKey, watchKey } from "./account.js";
import { deckPath, openDeck, rememberQuestion, serverChanged, untie, watchServer } from "./saved-decks.js";
import { linkField, linkTo, readyToShow, setVisibility } from "./sharing.js";

const PAGE = 20;
const SEARCH_PAUSE_MS = 250;
const [list, status, search, more] = ["shelf", "shelf-status", "shelf-search", "shelf-more"].map(byId);
let decks = [];
let nextCursor = null;
let loads = 0;
let isStale = true;
let searchTimer;

function complain(problem, ...actions) {
  const reasons = {
    401: "This server does not know your key. Forget it, then make or paste another.",
    404: "That deck has been deleted.",
  };
  if (problem.status === 404) loadShelf().then(() => show(status, alertBox(reasons[404])));
  else show(status, alertBox(reasons[problem.status] ?? problem.message, ...actions));
}

async function loadShelf(cursor) {
  const mine = ++loads;
  isStale = !isOnShow("decks");
  if (!hasKey() || isStale) return;
  const q = search.value.trim();
  show(status, el("p.working", {}, "Fetching your decks…"));
  try {
    const query = new URLSearchParams({ limit: PAGE, ...(q && { q }), ...(cursor && { cursor }) });
    const { data } = await sendWithKey({ path: `/v1/decks?${query}` });
    const byGame = Map.groupBy(data.items.map(deckFromApi), (deck) => deck.game);
    await Promise.all([...byGame].map(([game, some]) => learnNames(game, some.flatMap(keyCards))));
    if (mine !== loads) return;
    decks = cursor ? [...decks, ...data.items] : data.items;
    nextCursor = data.next_cursor;
    const none = q ? `No deck has ${quoted(q)} in its name.` : "No decks yet. Press Save on the workbench.";
    show(status, !decks.length && el("p.placeholder", {}, none));
    draw();
  } catch (problem) {
    if (mine === loads) complain(problem, problem.passing && smallButton("Try again", () => loadShelf(cursor)));
  }
}

async function open(deck) {
  if (await openDeck(deck.id)) goTo("workbench");
}

async function share(deck) {
  const id = await readyToShow(deck.id);
  if (!id) return;
  const { data } = await sendWithKey({ path: deckPath(id) });
  // "Copy link" must neither copy a dead link, nor quietly undo a "Make private" that was pressed elsewhere.
  if (id === deck.id && deck.visibility === "public" && data.visibility !== "public") {
    toast(`${quoted(deck.name)} has been made private, so it has no link. Press Share to give it one again.`);
    await loadShelf();
    return;
  }
  if (data.visibility !== "public") await setVisibility(id, "public");
  await copy(linkTo(id), "Link");
}

async function unshare(deck) {
  await setVisibility(deck.id, "private");
  toast(`${quoted(deck.name)} is private again.`);
  search.focus();
}

async function remove(deck) {
  if (
    !(await choose(`Delete ${quoted(deck.name)}?`, "This cannot be undone, and links to it will stop working.", [
      "Delete deck",
    ]))
  )
    return;
  await sendWithKey({ method: "DELETE", path: deckPath(deck.id) }).catch((problem) => {
    if (problem.status !== 404) throw problem;
  });
  untie(deck.id);
  rememberQuestion(deck.id, null);
  toast(`Deleted ${quoted(deck.name)}.`);
  search.focus();
  serverChanged();
}

function row(deck, link, onBench, isBehind) {
  const action = (label, act, style = "") => {
    const run = () => {
      show(status);
      // The row may outlive a reload of the list, so it looks its deck up again.
      act(decks.find((each) => each.id === deck.id)).catch(complain);
    };
    return button(label, run, {
      class: `small ${style}`,
      "aria-label": `${label}: ${deck.name}`,
      "data-key": act.name + deck.id,
    });
  };
  return el(
    "li",
    {},
    el(
      "div.about",
      {},
      el(
        "p",
        {},
        el("b", {}, deck.name),
        onBench && [" ", el("span.tag", {}, onBench)],
        link && [" ", el("span.tag", {}, "public")],
      ),
      el("p.hint", {}, `${deckInBrief(deckFromApi(deck))} · version ${deck.version}, ${dated(deck.updated_at)}`),
    ),
    el(
      "div.actions",
      {},
      action("Open", open),
      action(link ? "Copy link" : "Share", share),
      link && action("Make private", unshare),
      action("Delete", remove, "danger"),
    ),
    link && isBehind && el("p.hint.grow", {}, "Its link gives the deck as last saved, without your changes."),
    link && !isBehind && linkField(link, `Link to ${deck.name}`),
  );
}

function draw() {
  const { draft } = bench;
  const onBench = (deck) =>
    draft.saved?.id === deck.id && (hasUnsavedWork(draft) ? "open, with unsaved changes" : "open");
  const isBehind = (deck) => deck.visibility === "public" && draftsOf(deck.id).some(hasUnsavedWork);
  const rows = decks.map((deck) => [
    deck,
    deck.visibility === "public" && linkTo(deck.id),
    onBench(deck),
    isBehind(deck),
  ]);
  redraw(
    list,
    rows.map(([deck, ...rest]) => [deck.id, deck.name, deck.updated_at, rest]),
    () => rows.map((parts) => row(...parts)),
  );
  more.hidden = !nextCursor;
}

export function startShelf() {
  more.addEventListener("click", () => loadShelf(nextCursor));
  search.addEventListener("input", () => {
    clearTimeout(searchTimer);
    searchTimer = setTimeout(() => loadShelf(), SEARCH_PAUSE_MS);
  });
  watch(draw);
  watchViews(() => isStale && loadShelf());
  watchServer(() => loadShelf());
  watchKey(() => {
    [decks, nextCursor, search.value] = [[], null, ""];
    draw();
    loadShelf();
  });
}
