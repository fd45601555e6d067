// The rules that a player may lay over a game's, or must give when there is no game. Every rule that changes the
// odds is on show here, as a field or in the sentence under them.

import { bench, edit, watch } from "../bench/bench.js";
import { wantsPlay } from "../bench/play.js";
import {
  HOUSE_NUMBERS,
  hasHouseRules,
  houseFaults,
  inheritedNumber,
  inheritedRules,
  manaAsTyped,
  rulesOf,
} from "../bench/rules.js";
import { byId, el, show } from "../common/dom.js";
import { labelled, setValue, tell } from "../common/fields.js";
import { inSeries, plural, quoted } from "../common/format.js";

const LABELS = {
  first: "Hand going first",
  second: "Hand going second",
  drawFirst: "Turn 1 draws going first",
  drawSecond: "Turn 1 draws going second",
  perTurn: "Draws from turn 2 on",
  faceDown: "Cards set face down",
  keepDraws: "Extra cards for keeping",
  free: "Free mulligans",
  scry: "Scry after a mulligan",
};
const AFTER_THE_MENU = ["keepDraws", "free", "scry"];

// These say nothing of the numbers that have fields, so choosing one never changes those unseen.
const PLAIN = { limit: 1, select: "all", max_cards: 0, returned: "shuffle_first", penalty: "none" };
const MULLIGANS = {
  none: { ...PLAIN, limit: 0 },
  redraw: PLAIN,
  swap: { ...PLAIN, select: "any", returned: "shuffle_after" },
  london: { ...PLAIN, limit: 7, penalty: "bottom" },
};

const [mulligan, mana] = ["house-mulligan", "house-mana"].map(byId);
const inputOf = (part) => byId(`house-${part}`);

function field(part) {
  const oninput = ({ target }) => edit(({ deck }) => (deck.house[part] = target.value));
  return labelled(
    LABELS[part],
    el("input", { id: `house-${part}`, inputmode: "numeric", autocomplete: "off", oninput }),
  );
}

function mulliganChoice(rule) {
  if (!rule) return "";
  const matches = ([, known]) => Object.entries(known).every(([part, value]) => rule[part] === value);
  return Object.entries(MULLIGANS).find(matches)?.[0] ?? "own";
}

function mulliganInWords({ must_open: openers, must_open_by: by, mulligan: rule }) {
  if (openers.length) {
    const cure = by === "swap" ? "swaps a card for one" : "is redrawn";
    return `A hand with no ${inSeries(openers.map(quoted), "disjunction")} ${cure}, and there is no other mulligan.`;
  }
  if (!rule.limit) return "There is no mulligan.";
  const what =
    rule.select === "all" ? "redraw the hand" : `swap ${rule.max_cards ? `up to ${rule.max_cards}` : "any"} cards`;
  const cost = { bottom: ", putting one more on the bottom each time", draw_fewer: ", drawing one fewer each time" };
  return `You may ${what} ${rule.limit === 1 ? "once" : `up to ${rule.limit} times`}${cost[rule.penalty] ?? ""}.`;
}

function inWords(rules) {
  const seen = (going) => {
    const opening = rules.hand[going] + rules.mulligan.keep_draws;
    const first = opening + rules.first_turn_draws[going];
    const later = first + rules.draws_per_turn;
    return `Going ${going} you keep ${plural(opening, "card")}, and have ${first} on turn 1 and ${later} on turn 2.`;
  };
  return `${seen("first")} ${seen("second")} ${mulliganInWords(rules)}`;
}

function draw(draft) {
  const { deck } = draft;
  const [rules, faults] = [rulesOf(deck), houseFaults(deck)];
  for (const part of HOUSE_NUMBERS) {
    const input = inputOf(part);
    setValue(input, deck.house[part]);
    input.placeholder = String(inheritedNumber(deck, part) ?? "");
    tell(input, faults[part]);
    const isMoot = ["free", "scry"].includes(part) && rules.mulligan.penalty === "none";
    input.parentElement.hidden = isMoot && !faults[part];
  }
  setValue(mana, deck.house.mana);
  mana.placeholder = manaAsTyped(inheritedRules(deck).mana);
  mana.parentElement.hidden = !wantsPlay(draft) && !deck.house.mana && document.activeElement !== mana;
  tell(mana, faults.mana, "For playing cards. The last number repeats. After a /, give the turns going second.");
  if (Object.values(faults).some(Boolean)) byId("house-rules").open = true;
  mulligan.value = mulliganChoice(deck.rules.mulligan);
  mulligan.disabled = rules.must_open.length > 0 && !deck.rules.mulligan;
  show(byId("house-rules-state"), hasHouseRules(deck) && "in force");
  show(byId("house-summary"), !Object.values(faults).some(Boolean) && inWords(rules));
}

function chooseMulligan({ deck }) {
  if (mulligan.value) deck.rules.mulligan = { ...MULLIGANS[mulligan.value] };
  else delete deck.rules.mulligan;
}

export function startHouseRules() {
  mulligan.parentElement.before(...HOUSE_NUMBERS.filter((part) => !AFTER_THE_MENU.includes(part)).map(field));
  mulligan.parentElement.after(...AFTER_THE_MENU.map(field));
  mulligan.addEventListener("change", () => {
    const wasOwn = mulliganChoice(bench.draft.deck.rules.mulligan) === "own";
    edit(chooseMulligan, wasOwn && "Replaced the deck's own mulligan rule.");
  });
  mana.addEventListener("input", () => edit(({ deck }) => (deck.house.mana = mana.value)));
  watch(draw);
}
