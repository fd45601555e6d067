// Which view is on show, and which of the workbench's tabs. The address says both: #workbench/ask.

import { byId } from "./dom.js";

const VIEWS = ["calculator", "workbench", "decks"];
const TABS = ["deck", "report", "ask", "improve", "hands", "history"];
// A wide window has the deck beside every tab, so only a narrow one has a tab for it.
const narrow = matchMedia("(max-width: 62rem)");
const watchers = [];
let view;
let tab = "report";

const offeredTabs = () => TABS.slice(narrow.matches ? 0 : 1);
const tabButton = (name) => byId(`tab-${name}`);

export const watchViews = (watcher) => watchers.push(watcher);
export const isOnShow = (name) => view === name || (view === "workbench" && tab === name);

function draw() {
  if (!offeredTabs().includes(tab)) tab = "report";
  for (const name of VIEWS) {
    byId(name).hidden = name !== view;
    document.querySelector(`nav [href="#${name}"]`).ariaCurrent = name === view ? "page" : null;
  }
  for (const name of TABS) {
    const [isOffered, isChosen] = [offeredTabs().includes(name), name === tab];
    Object.assign(tabButton(name), { hidden: !isOffered, ariaSelected: String(isChosen), tabIndex: isChosen ? 0 : -1 });
    byId(name).hidden = isOffered && !isChosen;
  }
  byId("deck").role = narrow.matches ? "tabpanel" : null;
  if (view === "workbench") history.replaceState(null, "", `#workbench/${tab}`);
  for (const watcher of watchers) watcher();
}

export const focusView = () => byId(`${view}-title`).focus({ preventScroll: true });

function followAddress() {
  const [before, [named, namedTab]] = [view, location.hash.slice(1).split("/")];
  const usual = new URLSearchParams(location.search).has("deck") ? "workbench" : "calculator";
  view = VIEWS.includes(named) ? named : usual;
  if (TABS.includes(namedTab)) tab = namedTab;
  draw();
  if (!before || before === view) return;
  focusView();
  scrollTo(0, 0);
}

/** Shows a view, or a tab of the workbench. Back returns to the view before, but does not step through tabs. */
export function goTo(name) {
  const [to, isTab] = TABS.includes(name) ? ["workbench", true] : [name, false];
  history[to === view ? "replaceState" : "pushState"](null, "", isTab ? `#${to}/${name}` : `#${to}`);
  followAddress();
  if (isTab && byId("bench").getBoundingClientRect().top < 0) scrollBy(0, byId("bench").getBoundingClientRect().top);
}

/** Shows a tab, with the keyboard and the window at one of its parts. */
export function goToPart(name, id) {
  goTo(name);
  byId(id).focus({ preventScroll: true });
  byId(id).scrollIntoView();
}

function stepThroughTabs(event) {
  const [tabs, at] = [offeredTabs(), offeredTabs().indexOf(tab)];
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.altKey) return;
  event.preventDefault();
  goTo(tabs.at(to));
  tabButton(tab).focus();
}

export function startViews() {
  for (const name of TABS) tabButton(name).addEventListener("click", () => goTo(name));
  byId("to-deck").addEventListener("click", () => byId("deck-game").focus());
  byId("tabs").addEventListener("keydown", stepThroughTabs);
  for (const link of document.querySelectorAll("a[href^='#']")) {
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault(); // or the browser would scroll the masthead away
      goTo(link.hash.slice(1));
    });
  }
  narrow.addEventListener("change", draw);
  window.addEventListener("popstate", followAddress);
  followAddress();
}
