// The chance on the turn asked, in large type.

import { questionFields, requestAbout } from "../bench/question.js";
import { headline } from "../common/charts.js";
import { curlOffer } from "../common/curl.js";
import { el, factList, noteList, summaryOf } from "../common/dom.js";
import { whole } from "../common/fields.js";
import { figure, grouped, percent } from "../common/format.js";

/** Notes that are about the question, whichever answer they come with. Lesser answers leave them out. */
export const SAID_ONCE = [
  "simplified_lands",
  "simplified_ramp",
  "shared_card",
  "castables_apart",
  "unconfirmed_rule",
  "colourless_mana",
  "no_mana",
  "known_effects",
  "better_than_printed",
  "weaker_than_printed",
  "unplayed_cards",
];

function howSure({ method, games }) {
  if (method !== "simulated") return "";
  return `Too much work to count exactly, so ${grouped(games)} random games were played. The margin holds 19 times in 20.`;
}

function draw({ data, request }) {
  const rate = data.mulligan_rate;
  const facts = [
    data.without_play && ["Without playing cards", figure(data.without_play)],
    data.given && ["Games counted", figure(data.given)],
    rate > 0 && ["Chance of missing", figure(data.complement)],
    // The rate comes without a fraction, so it is never called certain.
    rate > 0 && ["Games with a mulligan", percent({ probability: rate })],
    rate > 0 && ["Average hand kept", `${data.mean_hand_size.toFixed(2)} cards`],
  ].filter(Boolean);
  return [
    headline(data, data.method),
    summaryOf(data),
    howSure(data) && el("p.hint", {}, howSure(data)),
    noteList(data.notes),
    facts.length > 0 && factList(facts),
    curlOffer(request),
  ];
}

export function askChance(result, draft) {
  const request = requestAbout(draft, "combo", { ...questionFields(draft), turn: whole(draft.question.turn) });
  result.ask(request, (ask) => ask(request), draw);
}
