// Keep this hand, or mulligan it?

import { shownName } from "../bench/names.js";
import { policyOf, requestAbout } from "../bench/question.js";
import { rulesOf } from "../bench/rules.js";
import { curlOffer } from "../common/curl.js";
import { byId, el, noteList, summaryOf } from "../common/dom.js";
import { isBlank } from "../common/fields.js";
import { inSeries, quoted } from "../common/format.js";
import { announce } from "../common/messages.js";
import { COLOURS, inWords } from "../common/phrases.js";
import { choice } from "../answers/choice.js";
import { cardCostFault, handForApi, handObstacle, handOf, mulliganFields } from "./hand.js";

/** The guide names a kind of card by all that it is and is not. What it is tells it from the others. */
function kindInWords(name) {
  const tests = name
    .match(/^cards\((.+ and .+)\)$/)?.[1]
    .split(" and ")
    .filter((test) => !test.startsWith("not "));
  if (!tests?.length) return inWords(shownName(name));
  const colours = tests.flatMap((test) => COLOURS[test.match(/^sources\((\w)\)$/)?.[1]] ?? []);
  const rest = tests
    .filter((test) => !test.startsWith("sources("))
    .map(inWords)
    .join(" and ");
  if (colours.length) return `${colours.join("-")} ${rest || "lands"}`;
  return tests.length > 1 ? rest : `other ${rest}`;
}

export const cardsInWords = (cards) =>
  inSeries(Object.entries(cards).flatMap(([name, count]) => (count ? `${count} × ${kindInWords(name)}` : [])));

/** What the question has that the advice does not use. */
function caveats(draft) {
  const { keep, when, given } = draft.question;
  const rule = {
    if_needed: `your keep rule, ${quoted(inWords(isBlank(keep) ? when : keep))}`,
    fixed: "the mulligan plan",
  }[policyOf(draft)];
  return [
    rule && `It does not follow ${rule}: it finds the best choice for this hand, and for any hand after it.`,
    !isBlank(given) && `It counts every game, not only those with ${inWords(given)}.`,
  ].filter(Boolean);
}

function draw({ data, request }, swapsCards, unused) {
  const { keep, mulligan, decision } = data;
  const bottom = cardsInWords(keep.bottom);
  const plan =
    mulligan && (swapsCards ? `Send back ${cardsInWords(mulligan.return)}.` : "Then play on as well as possible.");
  const advised = (what) => decision === what && "advised";
  if (byId("hand-controls").contains(document.activeElement)) announce(inWords(data.summary));
  return [
    el(
      "div.choices",
      {},
      choice("Keep", keep, bottom ? `Put ${bottom} on the bottom.` : "Play this hand.", advised("keep")),
      choice("Mulligan", mulligan, plan ?? "No mulligan is left.", advised("mulligan")),
    ),
    summaryOf(data),
    el("p.hint", {}, "The advice weighs only what you want, not all else that the deck needs. ", unused.join(" ")),
    noteList(data.notes, ["only_the_condition"]),
    curlOffer(request),
  ];
}

export function askAdvice(result, draft) {
  const { limit, select } = rulesOf(draft.deck).mulligan;
  if (!limit)
    return result.withhold(
      "These rules have no mulligan, so there is nothing to decide. To see which card to play first, tick “Play my cards” under Ask.",
    );
  const hand = handOf(draft);
  const reason = cardCostFault(draft) ? "Correct the marked field to get advice." : handObstacle(hand);
  if (reason) return result.withhold(reason);
  const fields = { ...mulliganFields(draft), hand: handForApi(hand) };
  const request = requestAbout(draft, "advice", fields, { wantsPlan: true });
  const unused = caveats(draft);
  return result.ask(
    [request, unused],
    (ask) => ask(request),
    (reply) => draw(reply, select === "any", unused),
  );
}
