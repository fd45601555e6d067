// Typing a card's name, with the catalogue's help.

import { bench } from "../bench/bench.js";
import { fold, isSame, pilesOf, zonedCards } from "../bench/deck.js";
import { catalogue } from "../bench/facts.js";
import { namesOf, newNameFault } from "../bench/names.js";
import { send } from "../common/api.js";
import { el, option, show } from "../common/dom.js";
import { isBlank, tell } from "../common/fields.js";
import { quoted } from "../common/format.js";
import { Lookup } from "../common/lookup.js";

/** Null if there is nothing to look for, or no catalogue to look in. */
export function nameSearch(typed) {
  const path = `/v1/games/${bench.draft.deck.game}/cards?${new URLSearchParams({ q: typed })}`;
  return catalogue()?.loaded && !isBlank(typed) ? { path } : null;
}

export function completeNames(input) {
  const list = el("datalist", { id: `${input.id}-names` });
  const lookup = new Lookup(() =>
    show(
      list,
      lookup.data?.items.map(({ name }) => option(name)),
    ),
  );
  input.form.after(list);
  input.setAttribute("list", list.id);
  input.addEventListener("input", () => lookup.ask(nameSearch(input.value)));
}

/** The deck's own name for a card that it has, or else the catalogue's. Throws for a name that is no card's. */
async function cardCalled(deck, typed) {
  const listed = namesOf(deck).get(fold(typed))?.piles ?? [];
  const own = [...pilesOf(deck).map(({ name }) => name), ...zonedCards(deck)].find((name) => isSame(name, typed));
  if (own || (listed.length === 1 && !newNameFault(deck, typed))) return own ?? listed[0].name;
  if (newNameFault(deck, typed)) throw new Error(newNameFault(deck, typed));
  if (!nameSearch(typed)) return typed;
  const names = (await send(nameSearch(typed))).data.items.map(({ name }) => name);
  const found = names.find((name) => isSame(name, typed) || isSame(name.split(" // ")[0], typed));
  if (found) return found;
  const advice = names.length
    ? `Did you mean ${quoted(names[0])}?`
    : "Add a card of your own to the deck first, with 0 copies.";
  throw new Error(`No card is called ${quoted(typed)}. ${advice}`);
}

/** A misspelt card would be weighed as a blank, so `take` gets only names that stand for one. */
export function takeCardNames(input, take) {
  completeNames(input);
  input.form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { draft } = bench;
    try {
      const name = await cardCalled(draft.deck, input.value.trim());
      if (draft === bench.draft) await take(name);
      input.value = "";
      tell(input, "");
    } catch (fault) {
      tell(input, fault.message);
    }
  });
}
