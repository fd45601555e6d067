// The saved versions of the open deck: what each changed, how one compares with now, restoring it, and exporting.

import { beginLoad, bench, refresh, watch } from "../bench/bench.js";
import { deckFromApi } from "../bench/deck.js";
import { hasUnsavedWork } from "../bench/drafts.js";
import { button, byId, el, oneAtATime, show, smallButton } from "../common/dom.js";
import { dated } from "../common/format.js";
import { alertBox, copy, inDialog, toast } from "../common/messages.js";
import { Result } from "../common/result.js";
import { goToPart, isOnShow } from "../common/views.js";
import { changeLines, changesBetween, learnChangedNames } from "../deck/changes.js";
import { askComparison } from "../improve/comparison.js";
import { hasKey, sendWithKey, watchKey } from "./account.js";
import { deckPath, openFetched, serverChanged, watchServer } from "./saved-decks.js";
import { benchReadyToShow } from "./sharing.js";

const PAGE = 20;
const [list, status, more] = ["versions", "history-status", "versions-more"].map(byId);
const result = new Result(byId("version-result"));
let listed = {}; // the deck's `id`, the `next` page's cursor, and the version `compared`
let isStale = true;
let loads = 0;

const savedId = ({ saved }) => (hasKey() && saved && !saved.isGone ? saved.id : null);
const versionsPath = () => `${deckPath(listed.id)}/versions`;

function complain(problem) {
  show(status, alertBox(problem.status === 404 ? "That is no longer on the server." : problem.message));
}

async function compare(version) {
  const mine = listed;
  const deck = deckFromApi((await sendWithKey({ path: `${versionsPath()}/${version}` })).data);
  await learnChangedNames(deck.game, changesBetween(bench.draft.deck, deck));
  mine.compared = { version, deck };
  refresh();
  if (isOnShow("history")) goToPart("history", "version-title");
}

async function restore(version) {
  const [isLatest, { draft }] = [beginLoad(), bench];
  const hadWork = hasUnsavedWork(draft);
  const { data } = await sendWithKey({ method: "POST", path: `${versionsPath()}/${version}/restore` });
  if (isLatest()) openFetched(data, draft.question);
  toast(`Restored version ${version}.${hadWork ? " Your unsaved changes are set aside, under Decks." : ""}`);
  byId("history-title").focus();
  serverChanged();
}

function row({ version, saved_at: time, changes }, isNewest) {
  const action = (label, act) =>
    smallButton(
      label,
      oneAtATime(() => act(version).catch(complain)),
      { "aria-label": `${label}: version ${version}` },
    );
  const about = version === 1 ? "The deck as first saved." : "The version before it is no longer kept.";
  return el(
    "li",
    {},
    el(
      "div.about",
      {},
      el(
        "p",
        {},
        el("b", {}, `Version ${version} `),
        isNewest && el("span.tag", {}, "latest"),
        el("span.hint", {}, ` ${dated(time)}`),
      ),
      changes && version > 1 ? changeLines(changes) : el("p.change", {}, about),
    ),
    el("div.actions", {}, action("Compare with now", compare), !isNewest && action("Restore", restore)),
  );
}

async function load(cursor) {
  const mine = ++loads;
  show(status, el("p.working", {}, "Fetching the versions…"));
  try {
    const query = new URLSearchParams({ limit: PAGE, ...(cursor && { cursor }) });
    const { data } = await sendWithKey({ path: `${versionsPath()}?${query}` });
    await learnChangedNames(bench.draft.deck.game, ...data.items.map(({ changes }) => changes));
    if (mine !== loads) return;
    show(status);
    show(
      list,
      cursor && [...list.children],
      data.items.map((item, at) => row(item, !cursor && !at)),
    );
    listed.next = data.next_cursor;
    more.hidden = !listed.next;
  } catch (problem) {
    if (mine === loads) complain(problem);
  }
}

function draw(draft) {
  const id = savedId(draft);
  if (id !== listed.id) {
    [listed, isStale, more.hidden] = [{ id }, true, true];
    loads += 1;
    show(list);
    show(
      status,
      !id && el("p.placeholder", {}, "Save the deck to start its history. Each save is then kept as a version."),
    );
  }
  if (id && isStale && isOnShow("history")) {
    isStale = false;
    load();
  }
  const { version, deck } = listed.compared ?? {};
  byId("version-part").hidden = !deck;
  show(byId("version-title"), deck && `Version ${version} beside the deck as it is now`);
  if (deck) askComparison(result, draft, deck, ["Now", `Version ${version}`]);
  else result.withhold();
}

async function exportDeck() {
  const id = await benchReadyToShow("export");
  if (!id) return;
  const { data: text } = await sendWithKey({ path: `${deckPath(id)}/export` }, { asText: true });
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  await inDialog("Export the deck", (close) => [
    el("p.summary", {}, "Other tools read this as an ordinary list. Importing it here brings back all that you set."),
    el("textarea", { readonly: true, rows: 10, "aria-label": "The exported list" }, text),
    el(
      "div.actions",
      {},
      el("a.button", { href, download: `${bench.draft.deck.name.trim()}.txt` }, "Download"),
      button("Copy the list", () => copy(text, "List").then((copied) => copied && close())),
      button("Done", () => close()),
    ),
  ]);
  URL.revokeObjectURL(href);
}

export function startHistory() {
  more.addEventListener("click", () => load(listed.next));
  byId("export").addEventListener(
    "click",
    oneAtATime(() => exportDeck().catch(complain)),
  );
  const reload = () => {
    isStale = true;
    draw(bench.draft);
  };
  watch(draw);
  watchKey(reload);
  watchServer(reload);
}
