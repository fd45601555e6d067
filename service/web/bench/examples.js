// Decks to start from. The cards are made up.

import { deckFromApi } from "./deck.js";

const creature = (cost) => ({ tags: ["creature"], mana_cost: cost });
const instant = (cost) => ({ tags: ["instant"], mana_cost: cost });

export function example() {
  const deck = deckFromApi({
    name: "Harbour Tempo",
    game: "mtg",
    cards: {
      "Dockside Lookout": 4,
      "Gull Rider": 4,
      "Lantern Thief": 4,
      "Harbour Warden": 4,
      "Storm Heron": 4,
      "Kraken of the Narrows": 4,
      "Cut the Moorings": 4,
      "Signal Fire": 4,
      "Read the Tides": 4,
      "Smoking Shoal": 4,
      Island: 12,
      Mountain: 8,
    },
    groups: {
      lands: ["Smoking Shoal", "Island", "Mountain"],
      "two-drops": ["Gull Rider", "Lantern Thief"],
      removal: ["Cut the Moorings", "Signal Fire"],
    },
    facts: {
      "Dockside Lookout": creature("{U}"),
      "Gull Rider": creature("{1}{U}"),
      "Lantern Thief": creature("{U}{R}"),
      "Harbour Warden": creature("{1}{U}{U}"),
      "Storm Heron": creature("{2}{U}{R}"),
      "Kraken of the Narrows": creature("{4}{U}{U}"),
      "Cut the Moorings": instant("{1}{R}"),
      "Signal Fire": instant("{R}"),
      "Read the Tides": instant("{2}{U}"),
      "Smoking Shoal": { tags: ["land"], produces: "UR", tapped: true },
      Island: { tags: ["land"], produces: "U" },
      Mountain: { tags: ["land"], produces: "R" },
    },
    effects: { "Read the Tides": { cost: 3, steps: [{ draw: 2 }], off: true } },
  });
  return { deck, question: { when: "lands >= 3 and two-drops", mulligan: "fixed" } };
}

export function sketch(game) {
  const deck = deckFromApi({ name: "Sketch", game: game || "mtg", groups: { starters: 4, answers: 4 } });
  return { deck, question: { when: "starters and answers" } };
}
