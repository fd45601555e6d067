// What the service makes of the open deck: its warnings, and the part that it refuses.

import { isBlank, rangeFault } from "../common/fields.js";
import { Lookup } from "../common/lookup.js";
import { deckForApi, isSound } from "./deck.js";

let onChecked;
const lookup = new Lookup(() => onChecked());

export function checkDeck({ born, deck }, then) {
  onChecked = then;
  const request = { method: "POST", path: "/v1/decks/check", body: { name: "Draft", ...deckForApi(deck) } };
  lookup.turnTo(born);
  lookup.ask(isSound(deck) ? request : null);
}

export const deckWarnings = () => lookup.data?.warnings ?? [];

/** Why the deck's `plan` or `goals` are refused; "" if they are not. */
export const refusalOf = (part) => (lookup.problem?.errors[0]?.field.startsWith(part) ? lookup.problem.message : "");

/** What keeps the plan from being saved as it is shown. */
export function planSlip({ plan }) {
  const keep = [plan.keep].flat();
  if (keep.some(isBlank) && !keep.every(isBlank))
    return "A rule of the mulligan plan is blank. Fill it in or remove it.";
  return !isBlank(plan.most) && rangeFault(plan.most, 0, 100) ? "The plan's most mulligans must be from 0 to 100." : "";
}

/** Why the plan cannot be followed; "" if it can. */
export function planFault(deck) {
  const missing = deckWarnings().find(({ code, message }) => code === "missing_name" && message.startsWith("The plan"));
  return planSlip(deck) || refusalOf("plan") || missing?.message || "";
}
