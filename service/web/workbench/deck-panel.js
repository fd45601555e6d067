// The deck's name, game and size, what the game would not allow, and the drafts that were set aside.

import { send } from "../common/api.js";
import { button, byId, el, noteList, redraw, show } from "../common/dom.js";
import { isBlank, setValue, tell, whole } from "../common/fields.js";
import { grouped, plural, quoted } from "../common/format.js";
import { findGame, gameOptions } from "../common/games.js";
import { toast } from "../common/messages.js";
import { bench, bringBack, discard, edit, replaceDraft, watch } from "./bench.js";
import {
  deckAsList,
  deckFaults,
  firstFault,
  hasHouseRules,
  isNews,
  isNumbered,
  listedCards,
  naturalSize,
  sizeOf,
  sum,
} from "./deck.js";
import { example, sketch } from "./examples.js";

const CHECK_PAUSE_MS = 400;
const [name, game, size] = ["deck-name", "deck-game", "deck-size"].map(byId);
let checkedList, checkTimer;
let borrowedSize; // written into Size when the deck left its game, and taken back when it gets another

// Only the service knows which cards are exempt from a copy limit, and it says so when it reads a list.
function checkLegality(deck) {
  const list = firstFault(deckFaults(deck)) ? "" : deckAsList(deck);
  if (list === checkedList) return;
  checkedList = list;
  show(byId("deck-warnings"));
  clearTimeout(checkTimer);
  if (!list || !deck.game) return;
  checkTimer = setTimeout(async () => {
    // A failure is left to the answers, which meet the same one and have room to say so.
    const reply = await send({ method: "POST", path: "/v1/decklists", body: new Blob([list]) }).catch(() => null);
    if (reply && list === checkedList) show(byId("deck-warnings"), noteList(reply.data.deck.warnings.filter(isNews)));
  }, CHECK_PAUSE_MS);
}

function makeUp(deck) {
  const numbered = sum(deck.groups.filter(isNumbered).map((group) => whole(group.count)));
  const filler = sizeOf(deck) - listedCards(deck) - numbered;
  const zones = Object.entries(deck.zones).map(([zone, cards]) => `${zone} (${sum(Object.values(cards))})`);
  return (
    `${plural(sizeOf(deck), "card")} shuffled${filler ? `, ${grouped(filler)} of them unnamed filler` : ""}.` +
    (zones.length ? ` Not shuffled: ${zones.join(", ")}.` : "")
  );
}

function setAsideRow(draft) {
  const title = quoted(draft.deck.name || "Untitled deck");
  const then = (action) => () => {
    action(draft);
    name.focus();
  };
  return el(
    "li",
    {},
    el("span", {}, `${title} is set aside, unsaved.`),
    button("Bring back", then(bringBack), { class: "small", "aria-label": `Bring back ${title}` }),
    button("Discard", then(discard), { class: "small quiet", "aria-label": `Discard ${title}` }),
  );
}

function draw({ deck }) {
  setValue(name, deck.name);
  setValue(game, deck.game);
  setValue(size, deck.size);
  size.placeholder = String(naturalSize(deck) || "");
  const faults = deckFaults(deck);
  tell(size, faults.size, faults.cards || faults.groups ? "" : makeUp(deck));
  show(byId("set-aside"), bench.setAside.map(setAsideRow));
  redraw(byId("not-modelled"), deck.game, () => {
    const { not_modelled: left = [], unconfirmed = [] } = findGame(deck.game) ?? {};
    const line = (title, items) => items.length > 0 && el("p", {}, el("b", {}, title), ` ${items.join(". ")}.`);
    return [line("Not modelled:", left), line("Not confirmed:", unconfirmed)];
  });
  checkLegality(deck);
}

function changeGame({ deck }) {
  // House rules were written against the old game. A deck with no game starts from the old one's hand.
  const { first = 7, second = 7 } = findGame(deck.game)?.rules.hand ?? {};
  if (deck.game && hasHouseRules(deck)) toast("The house rules were cleared for the new game.");
  if (!deck.game && deck.size === borrowedSize) deck.size = "";
  borrowedSize = !game.value && isBlank(deck.size) && sizeOf(deck) > listedCards(deck) && String(sizeOf(deck));
  deck.size = borrowedSize || deck.size;
  deck.game = game.value;
  deck.rules = {};
  if (!deck.game) byId("house-rules").open = true;
  deck.house = { first: deck.game ? "" : String(first), second: deck.game ? "" : String(second), perTurn: "" };
}

export function startDeckPanel() {
  game.append(...gameOptions());
  name.addEventListener("input", () => edit(({ deck }) => (deck.name = name.value)));
  size.addEventListener("input", () => edit(({ deck }) => (deck.size = size.value)));
  game.addEventListener("change", () => edit(changeGame));
  byId("start-example").addEventListener("click", () => replaceDraft(example()));
  byId("start-sketch").addEventListener("click", () => replaceDraft(sketch(bench.draft.deck.game)));
  watch(draw);
}
