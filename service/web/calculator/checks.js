// What is impossible (a fault, which stops the question) and what is only unusual (a hint).

import { rangeFault, whole } from "../common/fields.js";
import { grouped, plural } from "../common/format.js";
import { findGame } from "../common/games.js";

const MOST_CARDS = 100_000;
const MOST_DRAWS = 1_000;

export const NUMBERS = ["size", "copies", "draws", "count"];

export const numbersOf = (inputs) => Object.fromEntries(NUMBERS.map((name) => [name, whole(inputs[name])]));

export function faultsOf(inputs) {
  const { size, copies, draws } = numbersOf(inputs);
  const faults = {
    size: rangeFault(inputs.size, 1, MOST_CARDS),
    copies: rangeFault(inputs.copies, 0, MOST_CARDS),
    draws: rangeFault(inputs.draws, 0, MOST_DRAWS),
    count: rangeFault(inputs.count, 0, MOST_CARDS),
  };
  if (faults.size) return faults;
  if (copies > size) faults.copies = `A deck of ${grouped(size)} cannot hold ${grouped(copies)} copies.`;
  if (draws > size && !inputs.replacement) {
    faults.draws = `A deck of ${grouped(size)} runs out before ${grouped(draws)} cards are drawn.`;
  }
  return faults;
}

function sizeHint(size, game) {
  if (!game) return size > 250 ? "That is far larger than most decks." : "";
  const { min_size: least, max_size: most } = game;
  if (!(size < least || (most && size > most))) return "";
  const legal = least === most ? least : most ? `${least} to ${most}` : `at least ${least}`;
  return `A legal deck in this game shuffles ${legal} cards.`;
}

function copiesHint(copies, game) {
  if (copies === 0) return "With no copies, the card is never drawn.";
  if (!game?.max_copies || copies <= game.max_copies) return "";
  return `The usual limit is ${game.max_copies}, but a kind of card may have more.`;
}

function drawsHint({ size, draws }, game, replacement) {
  if (draws === 0) return "No cards are drawn.";
  if (!replacement && draws === size) return "That is the whole deck.";
  if (!replacement && draws > size / 2) return "That is more than half the deck.";
  const hand = game?.rules.hand.first;
  if (draws === hand) return "The opening hand.";
  return draws > hand ? `The opening hand and ${plural(draws - hand, "more card")}.` : "";
}

function countHint({ copies, draws, count }, { mode, replacement }) {
  if (count === 0 && mode === "at_least") return "Every hand has at least 0.";
  if (count > draws) return "That is more than the cards drawn.";
  return count > copies && !replacement ? "That is more than the copies in the deck." : "";
}

export function hintsOf(inputs) {
  const numbers = numbersOf(inputs);
  const game = findGame(inputs.game);
  return {
    size: sizeHint(numbers.size, game),
    copies: copiesHint(numbers.copies, game),
    draws: drawsHint(numbers, game, inputs.replacement),
    count: countHint(numbers, inputs),
  };
}
