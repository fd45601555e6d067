// The deck's names as the options of a menu.

import { el, option } from "../common/dom.js";

const KINDS = {
  group: "Groups",
  goal: "Goals",
  tag: "Automatic groups",
  sources: "Colours",
  card: "Cards",
  castable: "Can cast",
};

/** Names are { name, kind, value }, and `value` may be left out. `chosen` is offered even if the deck lacks it. */
export function nameOptions(names, chosen) {
  const offer = ({ name, value = name }) => option(value, name);
  const ofKind = ([kind, label]) => {
    const some = names.filter((named) => named.kind === kind);
    return some.length > 0 && el("optgroup", { label }, some.map(offer));
  };
  const isMissing = chosen && !names.some(({ value }) => value === chosen.value);
  return [isMissing && offer(chosen), Object.entries(KINDS).map(ofKind)];
}
