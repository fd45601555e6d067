// The rules that a player may lay over a game's, or must give when there is no game.

import { byId, show } from "../common/dom.js";
import { setValue, tell } from "../common/fields.js";
import { findGame } from "../common/games.js";
import { edit, watch } from "./bench.js";
import { deckFaults, hasHouseRules } from "./deck.js";

const PLAIN = {
  limit: 1,
  select: "all",
  max_cards: 0,
  returned: "shuffle_first",
  penalty: "none",
  free: 0,
  keep_draws: 0,
  scry: 0,
};
const MULLIGANS = {
  none: { ...PLAIN, limit: 0 },
  redraw: PLAIN,
  swap: { ...PLAIN, select: "any", returned: "shuffle_after" },
  london: { ...PLAIN, limit: 7, penalty: "bottom" },
};

const inputs = { first: byId("house-first"), second: byId("house-second"), perTurn: byId("house-per-turn") };
const mulligan = byId("house-mulligan");

function mulliganChoice(rule) {
  if (!rule) return "";
  const matches = ([, known]) => Object.entries(known).every(([part, value]) => rule[part] === value);
  return Object.entries(MULLIGANS).find(matches)?.[0] ?? "own";
}

function draw({ deck }) {
  const rules = findGame(deck.game)?.rules;
  const inherited = { ...rules?.hand, perTurn: rules?.draws_per_turn ?? 1 };
  const faults = deckFaults(deck);
  for (const [part, input] of Object.entries(inputs)) {
    setValue(input, deck.house[part]);
    input.placeholder = String(inherited[part] ?? "");
    tell(input, faults[part]);
    if (faults[part]) byId("house-rules").open = true;
  }
  mulligan.value = mulliganChoice(deck.rules.mulligan);
  show(byId("house-rules-state"), hasHouseRules(deck) && "in force");
}

export function startHouseRules() {
  for (const [part, input] of Object.entries(inputs)) {
    input.addEventListener("input", () => edit(({ deck }) => (deck.house[part] = input.value)));
  }
  mulligan.addEventListener("change", () =>
    edit(({ deck }) => {
      if (mulligan.value) deck.rules.mulligan = MULLIGANS[mulligan.value];
      else delete deck.rules.mulligan;
    }),
  );
  watch(draw);
}
