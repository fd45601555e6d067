// The chance on the turn asked, in large type.

import { oddsRequest } from "../common/api.js";
import { headline } from "../common/charts.js";
import { curlOffer } from "../common/curl.js";
import { el, factList, noteList } from "../common/dom.js";
import { whole } from "../common/fields.js";
import { percent } from "../common/format.js";
import { deckForApi } from "../workbench/deck.js";
import { policyFields, policyOf } from "../workbench/question.js";

function draw({ data, request }) {
  const rate = data.mulligan_rate;
  return [
    headline(data, data.method === "exact" ? undefined : "an estimate, not the exact chance"),
    el("p.summary", {}, data.summary),
    noteList(data.notes),
    rate > 0 &&
      factList([
        ["Chance of missing", percent(data.complement)],
        // The rate comes without a fraction, so it is never called certain.
        ["Games with a mulligan", percent({ probability: rate })],
        ["Average hand kept", `${data.mean_hand_size.toFixed(2)} cards`],
      ]),
    curlOffer(request),
  ];
}

export function askChance(result, draft) {
  const { when, turn, going } = draft.question;
  const fields = { when, turn: whole(turn), going, ...policyFields(draft, policyOf(draft)) };
  const request = oddsRequest("combo", deckForApi(draft.deck), fields);
  result.ask(request, (ask) => ask(request), draw);
}
