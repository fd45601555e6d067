// The controls of the effect editor. Each is bound to one field of an object, and calls `changed` after writing it.
// A field at its default is deleted, so that an effect holds only what was said.

import { bench } from "../bench/bench.js";
import { offeredNames, shownName } from "../bench/names.js";
import { button, el, menu, option, optionsOf, tickBox } from "../common/dom.js";
import { nameOptions } from "../question/name-options.js";

const MOST = 100;

export function controlsFor(owner, changed, where = "") {
  const label = (text) => text + where;
  const write = (field, value, usual) => {
    if (value === usual) delete owner[field];
    else owner[field] = value;
    changed();
  };
  return {
    number(text, field, { least = 0, usual, orAll = false, unset } = {}) {
      const counts = Array.from({ length: MOST + 1 - least }, (_, at) => option(String(least + at)));
      const choose = (value) => write(field, value === "all" ? value : value ? Number(value) : undefined, usual);
      return menu(
        label(text),
        [orAll && option("all"), unset && option("", unset), counts],
        String(owner[field] ?? usual ?? ""),
        choose,
      );
    },

    choice: (text, field, labels, usual) =>
      menu(label(text), optionsOf(labels), owner[field] ?? usual, (value) => write(field, value, usual)),

    flag: (text, field) =>
      tickBox(text, Boolean(owner[field]), (on) => write(field, on, false), { "data-key": label(text) }),

    /** At least one stays ticked. */
    some(field, labels, usual) {
      const chosen = owner[field] ?? usual;
      const tick = (value) => (on) => {
        const next = on ? [...chosen, value] : chosen.filter((each) => each !== value);
        write(field, next.length ? next : chosen);
      };
      return Object.entries(labels).map(([value, text]) =>
        tickBox(text, chosen.includes(value), tick(value), { "data-key": label(text) }),
      );
    },

    names(text, field, none) {
      const chosen = owner[field] ?? [];
      const set = (names) => write(field, names.length ? names : undefined);
      const chip = (name) =>
        button(`${shownName(name)} ×`, () => set(chosen.filter((each) => each !== name)), {
          class: "chip of-group",
          "aria-label": label(`Remove ${shownName(name)}`),
        });
      const offers = offeredNames(bench.draft.deck).filter(
        ({ name, kind }) => kind !== "goal" && !chosen.includes(name),
      );
      const first = option("", chosen.length ? "or…" : none);
      return el(
        "span.chips",
        {},
        chosen.map(chip),
        menu(label(text), [first, nameOptions(offers)], "", (name) => set([...chosen, name])),
      );
    },
  };
}
