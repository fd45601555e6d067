// Renaming and removing a card, group or goal, wherever the draft speaks of it.

import { ordered } from "../common/json.js";
import { namesIn, withRenamed } from "./conditions.js";
import { isSame } from "./deck.js";
import { conditionFields, namesInEffect, waysOf } from "./mentions.js";

/** Passes every name outside a condition through `map`, which gives the names to stand in its place. */
function mapNames({ deck, question }, map) {
  const keys = (entries) => entries.flatMap(([name, ...rest]) => map(name).map((key) => [key, ...rest]));
  const list = (owner, field) => (owner[field] ? { [field]: owner[field].flatMap(map) } : {});
  const each = (owner, field, alter) => owner[field] && { [field]: owner[field].map(alter) };
  const step = (old) => ({ ...old, ...list(old, "only"), ...each(old, "else", step) });
  const effect = (old) => ({
    ...old,
    ...each(old, "steps", step),
    ...list(old, "not_with"),
    ...each(old, "or", effect),
  });
  for (const kind of ["cards", "groups", "goals"]) {
    deck[kind] = deck[kind].flatMap((entry) =>
      map(entry.name).map((name) => ({ ...entry, name, ...list(entry, "cards") })),
    );
  }
  deck.aliases = deck.aliases.flatMap(([alias, card]) => map(card).map((name) => [alias, name]));
  deck.facts = ordered(keys(Object.entries(deck.facts)));
  deck.effects = ordered(keys(Object.entries(deck.effects)).map(([name, old]) => [name, effect(old)]));
  for (const part of ["hand", "changes", "weights", "locks"]) question[part] = keys(question[part]);
  for (const part of ["vary", "trade"]) question[part] = map(question[part])[0] ?? "";
}

/** [owner, field] for each condition, or list of them, that the draft holds. */
function conditionsIn({ deck, question }) {
  const ways = Object.values(deck.effects).flatMap(waysOf);
  return [
    ...["when", "keep", "given"].map((part) => [question, part]),
    ...["keep", "prefer"].map((part) => [deck.plan, part]),
    ...deck.goals.map((goal) => [goal, "when"]),
    ...deck.groups.map((group) => [group, "selector"]),
    ...ways.flatMap((way) => conditionFields(way).map((field) => [way, field])),
  ].filter(([owner, part]) => owner[part]);
}

/** Whether a condition or an effect would miss this name. */
export function isNeeded(draft, name) {
  const written = conditionsIn(draft).flatMap(([owner, part]) => [owner[part]].flat().flatMap(namesIn));
  const inEffects = Object.entries(draft.deck.effects).flatMap(([card, effect]) => [card, ...namesInEffect(effect)]);
  return [...written, ...inEffects].some((each) => isSame(each, name));
}

export function rename(draft, from, to) {
  const { deck } = draft;
  const renamed = (name) => (isSame(name, from) ? to : name);
  const rewritten = (text) => (Array.isArray(text) ? text.map(rewritten) : withRenamed(text, from, to));
  mapNames(draft, (name) => [renamed(name)]);
  deck.rules.must_open &&= deck.rules.must_open.map(renamed);
  draft.ticking = renamed(draft.ticking);
  for (const [owner, part] of conditionsIn(draft)) owner[part] = rewritten(owner[part]);
}

/** Conditions are left as they are, since none can be mended by guessing. The service says which ones need it. */
export function remove(draft, name) {
  const gone = [name, ...draft.deck.aliases.filter(([, card]) => card === name).map(([alias]) => alias)];
  mapNames(draft, (each) => (gone.some((lost) => isSame(lost, each)) ? [] : [each]));
}
