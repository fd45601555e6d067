// The presets, read once from the service.

import { send } from "./api.js";
import { option } from "./dom.js";

let games = [];

export async function loadGames() {
  games = (await send({ path: "/v1/games" })).data.items;
}

export const findGame = (id) => games.find((game) => game.id === id);

/** Magic's formats are presets of one game. */
export const familyOf = (id) => (id.startsWith("mtg") ? "mtg" : id);
export const isMagic = (deck) => familyOf(deck.game) === "mtg";

export function gameOptions() {
  return games.toSorted((a, b) => a.name.localeCompare(b.name)).map((game) => option(game.id, game.name));
}
