// The drafts with unsaved work that are not on the bench, whichever tab they were made in.

import { bringBack, discard, setAside, titleOf, watch } from "../bench/bench.js";
import { ENTRY, unstored } from "../bench/drafts.js";
import { byId, el, redraw, show, smallButton } from "../common/dom.js";
import { dated, plural } from "../common/format.js";
import { toast } from "../common/messages.js";
import { watchOtherTabs } from "../common/storage.js";
import { focusView, goTo } from "../common/views.js";
import { deckInBrief } from "../deck/changes.js";

let discarded;

const isBack = () => discarded && setAside().some(({ id }) => id === discarded.id);

function row(shown) {
  const title = titleOf(shown);
  // Looked up again, since another tab may have written a newer version under the same id.
  const newest = () => setAside().find(({ id }) => id === shown.id) ?? shown;
  const open = () => {
    bringBack(newest());
    goTo("workbench");
  };
  const drop = () => {
    discard(newest());
    discarded = shown;
    focusView();
  };
  const time = unstored.has(shown) ? "lost if this tab closes" : `edited ${dated(shown.edited)}`;
  return el(
    "li",
    {},
    el("div.about", {}, el("b", {}, title), el("p.hint", {}, `${deckInBrief(shown.deck)} · ${time}`)),
    el(
      "div.actions",
      {},
      smallButton("Bring back", open, { "aria-label": `Bring back ${title}` }),
      smallButton("Discard", drop, { class: "small danger", "aria-label": `Discard ${title}` }),
    ),
  );
}

function draw() {
  const drafts = setAside();
  if (isBack()) discarded = null;
  const shape = drafts.map((draft) => [draft.id, draft.deck.name, draft.edited, unstored.has(draft)]);
  redraw(byId("set-aside"), shape, () => drafts.map(row));
  byId("set-aside-part").hidden = byId("set-aside-link").hidden = !drafts.length;
  show(byId("set-aside-link"), `${plural(drafts.length, "other unsaved deck")} in this browser`);
}

export function startSetAside() {
  watchOtherTabs(ENTRY, () => isBack() && toast(`${titleOf(discarded)} is open in another tab, so it is kept.`));
  watch(draw);
}
