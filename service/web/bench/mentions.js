// Which cards a question tells apart. A hand must be given, and copies varied, in kinds of card that it does not.

import { namesIn, tokensOf } from "./conditions.js";
import { deckFromApi, fold, isSame, sum } from "./deck.js";
import { factsOf, hasTag } from "./facts.js";
import { namesOf } from "./names.js";
import { knownEffects, playedEffects } from "./play.js";
import { rulesOf } from "./rules.js";

const inSteps = (steps = []) => steps.flatMap((step) => [...(step.only ?? []), ...inSteps(step.else)]);

/** An effect, and the others that the player may pick in its place. */
export const waysOf = (effect) => [effect, ...(effect.or ?? [])];

/** The fields of a way that hold a condition. */
export const conditionFields = (way) => ["needs", "tapped"].filter((field) => typeof way[field] === "string");
const conditionsOf = (way) => conditionFields(way).map((field) => way[field]);

/** The cards and groups that an effect speaks of. */
export const namesInEffect = (effect) =>
  waysOf(effect).flatMap((way) => [
    ...inSteps(way.steps),
    ...(way.not_with ?? []),
    ...conditionsOf(way).flatMap(namesIn),
  ]);

function tokensWithGoals(deck, conditions) {
  const [tokens, opened] = [conditions.flatMap(tokensOf), new Set()];
  for (const { name } of tokens) {
    const goal = name && deck.goals.find((each) => isSame(each.name, name));
    if (goal && !opened.has(goal)) tokens.push(...tokensOf(goal.when));
    opened.add(goal);
  }
  return tokens;
}

function selection(name, cards) {
  const piles = cards.flatMap((card) => card.piles);
  return { name, kind: "group", piles, copies: sum(piles.map((pile) => pile.copies)), isSelection: true };
}

function sourcesOf(deck, lands, colour) {
  const makes = ({ name }) => factsOf(deck, name).produces?.includes(colour);
  const others = lands.filter((land) => !makes(land));
  const otherLands = others.length > 0 && selection(`cards(land and not sources(${colour}))`, others);
  return { ...selection(`sources(${colour})`, lands.filter(makes)), otherLands };
}

/**
 * The deck's entries for the names in some conditions, in played effects, and in the rule for an opening hand.
 * `isSplit` says that the question tells a name's cards apart. `isUnsure` marks a card that a selector may not mean.
 * `isSelection` marks one such as sources(U), which can be varied but is no name for a card in a hand.
 */
export function mentioned(draft, conditions) {
  const { deck } = draft;
  const effects = playedEffects(draft);
  const borrowed = effects.length ? deckFromApi({ groups: knownEffects(deck).groups }).groups : [];
  const names = namesOf({ ...deck, groups: [...deck.groups, ...borrowed] });
  const find = (name) => names.get(fold(name)) ?? [];
  // The player knows their cards, and not the groups that an effect has for them.
  const asCards = (named) =>
    !named.isOpaque && (named.piles.length === 1 || borrowed.some(({ name }) => name === named.name))
      ? named.piles.flatMap(({ name }) => find(name))
      : named;
  const needs = effects.flatMap(([, effect]) => waysOf(effect).flatMap(conditionsOf));
  const tokens = tokensWithGoals(deck, conditions);
  tokens.push(...tokensWithGoals(deck, needs).map((token) => ({ ...token, name: undefined })));
  const uses = (...forms) => tokens.some((token) => forms.includes(token.inside));
  const cards = [...names.values()].filter(({ kind }) => kind === "card");
  const lands = cards.filter(({ name }) => hasTag(deck, name, "land"));
  const colours = tokens.flatMap(({ text, inside }) => (inside === "sources" && text.match(/\b[WUBRGC]\b/i)) || []);
  const sources = [...new Set(colours.map((colour) => colour.toUpperCase()))].map((colour) =>
    sourcesOf(deck, lands, colour),
  );
  const written = [
    ...tokens.flatMap(({ name, inside }) => (name && !["cards", "castable"].includes(inside) ? name : [])),
    ...rulesOf(deck).must_open,
  ];
  const inEffects = effects.flatMap(([name, effect]) =>
    [name, ...namesInEffect(effect)].flatMap(find).flatMap(asCards),
  );
  const makeMana = uses("castable")
    ? cards.filter((card) => lands.includes(card) || factsOf(deck, card.name)?.abilities?.length)
    : [];
  const sure = [...new Set([...sources, ...written.flatMap(find), ...inEffects, ...makeMana])];
  const hasSelector = effects.some(([, effect]) => namesInEffect(effect).some((name) => name.startsWith("cards(")));
  const isOpaque = hasSelector || uses("cards", "total") || sure.some((named) => named.isOpaque);
  const unsure = isOpaque
    ? cards.filter((card) => !sure.includes(card)).map((card) => ({ ...card, isUnsure: true }))
    : [];
  const found = [...sure, ...unsure].filter(
    (named) => named.piles.length || (named.kind === "group" && !named.isOpaque),
  );

  const byName = [
    ...tokens.flatMap(({ name, inside }) => (name && inside === "different" ? name : [])),
    ...effects.flatMap(([name, effect]) => (waysOf(effect).some(({ once }) => once) ? name : [])),
  ];
  const apart = new Set(byName.flatMap(find).flatMap((named) => named.piles));
  const members = found.map((named) => new Set(named.piles));
  const role = (pile) => (apart.has(pile) ? pile : members.map((piles) => piles.has(pile)).join());
  return found.map((named) => ({ ...named, isSplit: new Set(named.piles.map(role)).size > 1 }));
}
