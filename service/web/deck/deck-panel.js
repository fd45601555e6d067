// The deck's name, game and size, and what the game would not allow.

import { bench, edit, replaceDraft, watch } from "../bench/bench.js";
import { deckWarnings } from "../bench/check.js";
import { deckFaults, listedCards, naturalSize, numberedCards, sizeOf, sum } from "../bench/deck.js";
import { example, sketch } from "../bench/examples.js";
import { isPlaying } from "../bench/play.js";
import { hasPlan } from "../bench/question.js";
import { hasHouseRules, rulesFromApi } from "../bench/rules.js";
import { byId, el, noteList, redraw, show } from "../common/dom.js";
import { isBlank, setValue, tell } from "../common/fields.js";
import { grouped, plural } from "../common/format.js";
import { familyOf, findGame, gameOptions } from "../common/games.js";
import { goTo } from "../common/views.js";
import { rulesInWords } from "../common/wording.js";

const [name, game, size] = ["deck-name", "deck-game", "deck-size"].map(byId);
let borrowedSize; // written into Size when the deck left its game, and taken back when it gets another

function makeUp(deck) {
  const filler = sizeOf(deck) - listedCards(deck) - numberedCards(deck);
  const zones = Object.entries(deck.zones).map(([zone, cards]) => `${zone} (${sum(Object.values(cards))})`);
  return (
    `${plural(sizeOf(deck), "card")} shuffled${filler ? `, ${grouped(filler)} of them unnamed filler` : ""}.` +
    (zones.length ? ` Not shuffled: ${zones.join(", ")}.` : "")
  );
}

function drawLimits(draft) {
  const { not_modelled: left = [], unconfirmed = [] } = findGame(draft.deck.game) ?? {};
  const line = (title, items) =>
    items.length > 0 && el("p", {}, el("b", {}, title), ` ${items.map(rulesInWords).join(". ")}.`);
  const title = isPlaying(draft) ? "Not modelled, beyond the effects that are switched on:" : "Not modelled:";
  show(byId("not-modelled"), line(title, left), line("Not confirmed:", unconfirmed));
}

function draw(draft) {
  const { deck } = draft;
  setValue(name, deck.name);
  setValue(game, deck.game);
  setValue(size, deck.size);
  size.placeholder = String(naturalSize(deck) || "");
  const faults = deckFaults(deck);
  tell(size, faults.size, faults.cards || faults.groups ? "" : makeUp(deck));
  drawLimits(draft);
  // A missing opener is raised beside the groups.
  redraw(byId("deck-warnings"), deckWarnings(), () => noteList(deckWarnings(), ["must_open_missing"]));
}

function changeGame(draft) {
  const { deck } = draft;
  draft.isQuestionUnfitted = true;
  // The usual plan is Magic's alone.
  if (draft.question.mulligan === "fixed" && !hasPlan(deck) && familyOf(game.value) !== "mtg")
    draft.question.mulligan = "never";
  // House rules were written against the old game. A deck with no game starts from the old one's hand.
  const { hand = 7 } = findGame(deck.game)?.rules ?? {};
  if (!deck.game && deck.size === borrowedSize) deck.size = "";
  borrowedSize = !game.value && isBlank(deck.size) && sizeOf(deck) > listedCards(deck) && String(sizeOf(deck));
  deck.size = borrowedSize || deck.size;
  deck.game = game.value;
  Object.assign(deck, rulesFromApi(deck.game ? {} : { hand }));
  if (!deck.game) byId("house-rules").open = true;
}

export function startDeckPanel() {
  game.append(...gameOptions());
  name.addEventListener("input", () => edit(({ deck }) => (deck.name = name.value)));
  size.addEventListener("input", () => edit(({ deck }) => (deck.size = size.value)));
  game.addEventListener("change", () =>
    edit(changeGame, hasHouseRules(bench.draft.deck) && "Cleared the house rules for the new game."),
  );
  byId("start-example").addEventListener("click", () => replaceDraft(example()));
  byId("start-sketch").addEventListener("click", () => {
    replaceDraft(sketch(bench.draft.deck.game));
    goTo("ask");
  });
  watch(draw);
}
