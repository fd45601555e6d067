// Pasted and dropped decklists. The service reads them; a file goes as its bytes, in whatever encoding.

import { Problem, send } from "../common/api.js";
import { button, byId, el, noteList, redraw, show } from "../common/dom.js";
import { isBlank } from "../common/fields.js";
import { plural, quoted } from "../common/format.js";
import { findGame, gameOptions } from "../common/games.js";
import { alertBox, announce } from "../common/messages.js";
import { recall, remember } from "../common/storage.js";
import { beginLoad, bench, edit, refresh, replaceDraft, watch } from "./bench.js";
import { deckFromApi, fold, isNews, listedCards, namesOf } from "./deck.js";
import { firstQuestion, suitsDeck } from "./question.js";

const MOST_BYTES = 1024 * 1024;
// The service's warnings speak of its own fields.
const ON_THIS_PAGE = {
  short_list: "Here, clear the Size field to fill the deck up.",
  likely_commander: "Here, name it under “Leave out” and read the list again.",
  likely_leader: "Here, name it under “Leave out” and read the list again.",
  likely_eggs: "Here, name them under “Leave out” and read the list again.",
};

const [form, toggle, text, game, status] = [
  "import",
  "import-toggle",
  "import-text",
  "import-game",
  "import-status",
].map(byId);
let file = null; // kept, so that it can be read again with other options

function setOpen(open) {
  form.hidden = !open;
  toggle.setAttribute("aria-expanded", String(open));
}

function setFile(chosen) {
  file = chosen;
  if (file) text.value = "";
  show(byId("import-file-name"), file?.name);
}

async function fetchReading(body) {
  if (body.size > MOST_BYTES) throw new Problem("That is over 1 MiB, which is too large for a decklist.");
  const left = byId("import-exclude")
    .value.split(";")
    .filter((name) => !isBlank(name));
  const read = async (id) => {
    const query = new URLSearchParams([...(id ? [["game", id]] : []), ...left.map((name) => ["exclude", name.trim()])]);
    return (await send({ method: "POST", path: `/v1/decklists?${query}`, body })).data;
  };
  const reading = await read(game.value);
  const fallback = findGame(bench.draft.deck.game);
  if (reading.deck.game || reading.deck.effective_rules.hand || !fallback) return reading;
  const again = await read(fallback.id);
  const message = `The list does not say which game it is for, so it is taken for ${fallback.name}. Change Game if that is wrong.`;
  return { ...again, warnings: [{ message }, ...again.warnings] };
}

/** The new list's cards under the open deck's name, groups and house rules. */
function updated(old, fresh) {
  const names = namesOf(fresh);
  const stillThere = (card) => (names.get(fold(card))?.kind === "card" ? names.get(fold(card)).name : []);
  const kept = old.groups
    .filter((group) => !names.has(fold(group.name)))
    .map((group) => (group.cards ? { ...group, cards: group.cards.flatMap(stillThere) } : group));
  const rules = old.game === fresh.game && { house: old.house, rules: old.rules };
  return { ...fresh, ...rules, name: old.name, groups: [...kept, ...fresh.groups] };
}

function putOnBench({ deck: given, format, warnings }, fileName) {
  const deck = deckFromApi({
    ...given,
    name: given.name ?? (fileName?.replace(/\.\w+$/, "").slice(0, 200) || "Imported deck"),
  });
  const reading = { title: `Read ${plural(listedCards(deck), "card")} (format: ${format}).`, warnings };
  const { question } = bench.draft;
  if (byId("import-update").checked)
    edit((draft) => Object.assign(draft, { deck: updated(draft.deck, deck), reading }));
  else
    replaceDraft({
      deck,
      reading,
      question: suitsDeck(question, deck) ? structuredClone(question) : firstQuestion(deck),
    });
  byId("import-update").checked = false;
  announce(`${reading.title} ${plural(warnings.length, "warning")}.`);
}

async function readList() {
  if (!file && isBlank(text.value)) {
    show(status, alertBox("Paste a list or choose a file first."));
    return;
  }
  const [isLatest, source] = [beginLoad(), file];
  const waiting = el("p.working", {}, `Reading ${source ? quoted(source.name) : "the list"}…`);
  show(status, waiting);
  try {
    const reading = await fetchReading(source ?? new Blob([text.value]));
    if (!isLatest()) return;
    putOnBench(reading, source?.name);
    setOpen(false);
    toggle.focus();
  } catch (problem) {
    if (isLatest()) show(status, alertBox(`${problem.message} The deck on the bench is unchanged.`));
  } finally {
    waiting.remove();
  }
}

function readFile(chosen) {
  setFile(chosen);
  setOpen(true);
  form.scrollIntoView({ block: "nearest" });
  readList();
}

// Anywhere on the page, since a file that misses its target would make the browser leave.
function acceptDrops() {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const hover = (on) => byId("deck-panel").classList.toggle("dropping", on);
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    hover(true);
  });
  document.addEventListener("dragleave", () => hover(false));
  document.addEventListener("drop", (event) => {
    hover(false);
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    readFile(event.dataTransfer.files[0]);
  });
}

function drawReading({ reading }) {
  const explained = ({ code, message }) => ({ message: `${message} ${ON_THIS_PAGE[code] ?? ""}`.trim() });
  const dismiss = () => {
    bench.draft.reading.dismissed = true;
    refresh();
    toggle.focus();
  };
  redraw(byId("import-warnings"), reading, () => {
    if (!reading || reading.dismissed) return [];
    const title = el("p.row", {}, el("span", {}, reading.title), button("Dismiss", dismiss, { class: "small quiet" }));
    return [title, noteList(reading.warnings.filter(isNews).map(explained))];
  });
}

export function startImporting() {
  game.append(...gameOptions());
  text.value = recall("list") ?? "";
  toggle.addEventListener("click", () => {
    setOpen(form.hidden);
    if (!form.hidden) text.focus();
  });
  text.addEventListener("input", () => {
    setFile(null);
    remember("list", text.value || null);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    readList();
  });
  byId("import-choose").addEventListener("click", () => byId("import-file").click());
  byId("import-file").addEventListener("change", ({ target }) => {
    if (target.files.length) readFile(target.files[0]);
    target.value = ""; // or choosing the same file again would do nothing
  });
  acceptDrops();
  watch(drawReading);
}
