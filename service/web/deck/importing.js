// Pasted and dropped decklists. The service reads them; a file goes as its bytes, in whatever encoding.

import { beginLoad, bench, bringBack, edit, replaceDraft, titleOf, watchClearing } from "../bench/bench.js";
import { commandersOf, deckFaults, deckForApi, deckFromApi, firstFault, listedCards } from "../bench/deck.js";
import { isWorthKeeping } from "../bench/drafts.js";
import { Problem, send } from "../common/api.js";
import { byId, el, show } from "../common/dom.js";
import { isBlank } from "../common/fields.js";
import { plural, quoted } from "../common/format.js";
import { familyOf, findGame, gameOptions } from "../common/games.js";
import { alertBox, announce } from "../common/messages.js";
import { recall, remember } from "../common/storage.js";
import { goTo, isOnShow } from "../common/views.js";

const MOST_BYTES = 1024 * 1024;

const [form, toggle, status] = ["import", "import-toggle", "import-status"].map(byId);
const [text, game, exclude, update] = ["text", "game", "exclude", "update"].map((part) => byId(`import-${part}`));
let file = null; // kept, so that it can be read again with other options
let last = {}; // the last list that was read as a new deck: its `source`, its `draft`, and the draft open `before`

/** Options belong to one list. They come back only to read that list again. */
export function openImport(options = {}) {
  [game.value, exclude.value, update.checked] = [options.game ?? "", options.exclude ?? "", options.update ?? false];
  byId("import-options").open = "game" in options;
  show(status);
  setOpen(true);
  text.focus();
  text.select();
}

function setOpen(open) {
  form.hidden = !open;
  toggle.setAttribute("aria-expanded", String(open));
}

function setFile(chosen) {
  file = chosen;
  if (file) text.value = "";
  show(byId("import-file-name"), file?.name);
}

function forgetList() {
  last = {};
  setFile(null);
  text.value = "";
}

const leftOut = () => exclude.value.split(";").flatMap((name) => name.trim() || []);

async function read(body, id) {
  const query = new URLSearchParams([...(id ? [["game", id]] : []), ...leftOut().map((name) => ["exclude", name])]);
  return (await send({ method: "POST", path: `/v1/decklists?${query}`, body })).data;
}

const isOtherGame = (listed, deck) => Boolean(listed && deck.game) && familyOf(listed) !== familyOf(deck.game);

async function fetchReading(body) {
  const reading = await read(body, game.value);
  if (reading.deck.game || reading.deck.effective_rules.hand) return reading;
  const fallback = findGame(bench.draft.deck.game || "mtg");
  const again = await read(body, fallback.id);
  const message = `The list does not say which game it is for, so it is taken for ${fallback.name}. Change Game if that is wrong.`;
  return { ...again, warnings: [{ message }, ...again.warnings] };
}

async function fetchMerge(body, deck) {
  const fault = firstFault(deckFaults(deck));
  if (fault) throw new Problem(`Correct the open deck first. ${fault}`);
  const listed = game.value || (await read(body)).deck.game;
  if (isOtherGame(listed, deck)) {
    const [its, own] = [listed, deck.game].map((id) => findGame(id).name);
    throw new Problem(
      `This list is for ${its}, and the open deck for ${own}. Untick “Update the open deck”, or set “Read it as” if that is wrong.`,
    );
  }
  const bytes = new Uint8Array(await body.arrayBuffer());
  const list = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const fields = { list, list_encoding: "base64", ...(leftOut().length && { exclude: leftOut() }) };
  const merge = { deck: deckForApi(deck), ...fields, game: game.value || undefined };
  return (await send({ method: "POST", path: "/v1/decklists/merge", body: merge })).data;
}

function putOnBench({ deck: given, format, warnings, changes }, source, options) {
  const deck = deckFromApi(given);
  const reading = {
    title: `Read ${plural(listedCards(deck), "card")} (format: ${format}).`,
    warnings,
    changes,
    options,
  };
  if (changes) {
    const old = bench.draft.deck;
    // A deck under custom rules has chosen them: it is not waiting for a list to give it a game.
    const kept = { name: old.name, game: old.game, ...(!old.game && { house: old.house, rules: old.rules }) };
    edit(
      (draft) => Object.assign(draft, { deck: { ...deck, ...kept }, reading, isQuestionUnfitted: true }),
      `Updated ${titleOf(bench.draft)} from the list.`,
    );
  } else {
    deck.name ||= (source.name?.replace(/\.\w+$/, "") || commandersOf(deck).join(" and ") || "Imported deck").slice(
      0,
      200,
    );
    const isAgain = isJustRead() && source === last.source;
    const before = isAgain ? last.before : bench.draft;
    replaceDraft({ deck, reading }, { dropsOld: isAgain });
    last = { source, before, draft: bench.draft };
  }
  announce(`${reading.title} ${plural(warnings.length, "warning")}.`);
}

const isJustRead = () => bench.draft === last.draft && !bench.draft.touched && !bench.draft.saved;

/** The deck that was open before this list was read, if the list may have been meant as its update. */
export function deckToUpdate() {
  const { before, source } = last;
  const isWork = isJustRead() && source === (file ?? text.value) && (before.saved || isWorthKeeping(before));
  return isWork && !isOtherGame(bench.draft.deck.game, before.deck) ? before : null;
}

export function updateInstead() {
  const { options } = bench.draft.reading;
  bringBack(last.before, { dropsOld: true });
  openImport({ ...options, update: true });
  readList();
}

async function readList() {
  if (!file && isBlank(text.value)) {
    show(status, alertBox("Paste a list or choose a file first."));
    return;
  }
  const [isLatest, source] = [beginLoad(), file ?? text.value];
  const options = { game: game.value, exclude: exclude.value, update: update.checked };
  const waiting = el("p.working", {}, `Reading ${file ? quoted(file.name) : "the list"}…`);
  show(status, waiting);
  try {
    const [body, asked] = [file ?? new Blob([source]), JSON.stringify(bench.draft.deck)];
    if (body.size > MOST_BYTES) throw new Problem("That is over 1 MiB, which is too large for a decklist.");
    const reading = await (options.update ? fetchMerge(body, bench.draft.deck) : fetchReading(body));
    if (!isLatest()) return;
    if (options.update && asked !== JSON.stringify(bench.draft.deck))
      throw new Problem("The deck was edited meanwhile. Read the list again.");
    putOnBench(reading, source, options);
    setOpen(false);
    goTo("report");
    byId("tab-report").focus();
  } catch (problem) {
    if (isLatest()) show(status, alertBox(`${problem.message} The deck on the bench is unchanged.`));
  } finally {
    waiting.remove();
  }
}

/** A list that arrives whole, as a file or from the clipboard, is read at once. */
function take(chosen, pasted) {
  if (!isOnShow("workbench")) goTo("workbench");
  if (form.hidden) openImport();
  setFile(chosen);
  if (pasted) remember("list", (text.value = pasted));
  form.scrollIntoView({ block: "nearest" });
  readList();
}

function acceptPastes() {
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData.getData("text/plain");
    const fillsTheBox = event.target === text && text.selectionEnd - text.selectionStart === text.value.length;
    const isLoose = !document.activeElement.matches("input, textarea, dialog *");
    if (isBlank(pasted) || !(fillsTheBox || isLoose)) return;
    event.preventDefault();
    take(null, pasted);
  });
}

// Anywhere on the page, since a file that misses its target would make the browser leave.
function acceptDrops() {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const hover = (on) => byId("tools").classList.toggle("dropping", on);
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
    take(event.dataTransfer.files[0]);
  });
}

export function startImporting() {
  game.append(...gameOptions());
  text.value = recall("list") ?? "";
  toggle.addEventListener("click", () => (form.hidden ? openImport() : setOpen(false)));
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
    if (target.files.length) take(target.files[0]);
    target.value = ""; // or choosing the same file again would do nothing
  });
  watchClearing(forgetList);
  acceptPastes();
  acceptDrops();
}
