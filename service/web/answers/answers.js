// Keeps the workbench's four answers in step with the deck and the question.

import { byId } from "../common/dom.js";
import { isBlank } from "../common/fields.js";
import { quoted } from "../common/format.js";
import { announce } from "../common/messages.js";
import { Result } from "../common/result.js";
import { bench, watch } from "../workbench/bench.js";
import { deckFaults, firstFault, missingOpener } from "../workbench/deck.js";
import { showRefusals } from "../workbench/question-panel.js";
import { questionFaults } from "../workbench/question.js";
import { askAdvice } from "./advice.js";
import { askChance } from "./chance.js";
import { askCopies, drawCopiesControls, startCopies } from "./copies.js";
import { askCurve } from "./curve.js";
import { drawHandControls, startHand } from "./hand.js";

function obstacle(draft) {
  if (firstFault(deckFaults(draft.deck))) return "Correct the marked field in the deck to see the odds.";
  const opener = missingOpener(draft.deck);
  if (opener) return `Fill the deck's group ${quoted(opener)} to see the odds: every opening hand must hold one.`;
  if (isBlank(draft.question.when)) return "Say what you want to hold to see the odds.";
  return firstFault(questionFaults(draft)) ? "Correct the marked field in the question to see the odds." : "";
}

export function startAnswers() {
  const chance = new Result(byId("chance-result"), {
    onAnswer: ({ data }) => bench.draft.touched && announce(data.summary),
    onProblem: (problem) => showRefusals(problem.errors),
  });
  const isRepeat = async (problem) => (await chance.settled).problem?.message === problem.message;
  const [curve, copies, advice] = ["curve", "copies", "advice"].map(
    (id) => new Result(byId(`${id}-result`), { isRepeat }),
  );

  startCopies();
  startHand();
  watch((draft) => {
    drawCopiesControls(draft);
    drawHandControls(draft);
    const asked = chance.settled;
    const reason = obstacle(draft);
    if (reason) {
      for (const result of [chance, curve, copies, advice]) result.withhold(reason);
    } else {
      askChance(chance, draft);
      askCurve(curve, draft);
      askCopies(copies, draft);
      askAdvice(advice, draft);
    }
    if (chance.settled !== asked) showRefusals([]);
  });
}
