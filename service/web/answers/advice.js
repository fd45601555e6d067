// Keep this hand, or mulligan it?

import { oddsRequest } from "../common/api.js";
import { curlOffer } from "../common/curl.js";
import { byId, el, noteList } from "../common/dom.js";
import { whole } from "../common/fields.js";
import { percent, plural } from "../common/format.js";
import { announce } from "../common/messages.js";
import { deckForApi, rulesOf } from "../workbench/deck.js";
import { mostField } from "../workbench/question.js";
import { handOf } from "./hand.js";

const inWords = (cards) =>
  Object.entries(cards)
    .map(([name, count]) => `${count} × ${name}`)
    .join(", ");

function choice(title, chance, isBest, detail) {
  return el(
    "div.choice",
    { class: isBest && "best" },
    el("p", {}, title, isBest && [" ", el("span.tag", {}, "advised")]),
    el("strong", {}, chance ? percent(chance) : "–"),
    el("p.hint", {}, detail),
  );
}

function draw({ data, request }, swapsCards) {
  const { keep, mulligan, decision } = data;
  const bottom = inWords(keep.bottom);
  const plan =
    mulligan && (swapsCards ? `Send back ${inWords(mulligan.return)}.` : "Then play on as well as possible.");
  if (byId("hand-controls").contains(document.activeElement)) announce(data.summary);
  return [
    el(
      "div.choices",
      {},
      choice("Keep", keep, decision === "keep", bottom ? `Put ${bottom} on the bottom.` : "Play this hand."),
      choice("Mulligan", mulligan, decision === "mulligan", plan ?? "No mulligan is left."),
    ),
    el("p.summary", {}, data.summary),
    el("p.hint", {}, "This weighs only your condition, not what a smaller hand costs in the rest of the game."),
    noteList(data.notes),
    curlOffer(request),
  ];
}

export function askAdvice(result, draft) {
  const { limit, select } = rulesOf(draft.deck).mulligan;
  if (!limit) return result.withhold("These rules have no mulligan to choose, so there is nothing to decide.");
  const { kinds, others, othersInDeck, taken } = handOf(draft);
  if (others > othersInDeck)
    return result.withhold(`Add ${plural(others - othersInDeck, "more card")} to the hand, or deal one.`);
  const { when, turn, going } = draft.question;
  const held = [...kinds.map((kind) => [kind.name, kind.held]), ["other", others]].filter(([, count]) => count);
  const request = oddsRequest("advice", deckForApi(draft.deck), {
    when,
    turn: whole(turn),
    going,
    hand: Object.fromEntries(held),
    mulligans_taken: taken,
    ...mostField(draft),
  });
  return result.ask(
    request,
    (ask) => ask(request),
    (reply) => draw(reply, select === "any"),
  );
}
