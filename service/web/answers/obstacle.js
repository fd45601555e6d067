// Why nothing can be asked yet. Each gives "" if there is no reason.

import { refusalOf } from "../bench/check.js";
import { firstFault, isSound } from "../bench/deck.js";
import { isLookingUpFacts } from "../bench/facts.js";
import { missingOpener } from "../bench/names.js";
import { isLookingUpEffects, isPlaying } from "../bench/play.js";
import { questionFaults } from "../bench/question.js";
import { isBlank } from "../common/fields.js";
import { quoted } from "../common/format.js";

const LOOKING = "Looking up the cards…";

export function deckObstacle(draft) {
  if (!isSound(draft.deck)) return "Correct the marked field in the deck to see the odds.";
  const opener = missingOpener(draft.deck);
  if (isLookingUpFacts() && (opener || draft.isQuestionUnfitted || questionFaults(draft).plan)) return LOOKING;
  if (opener) return `Fill the deck's group ${quoted(opener)} to see the odds: every opening hand must hold one.`;
  if (refusalOf("goals")) return "Correct the mistyped goal, under Ask, to see the odds.";
  return questionFaults(draft).plan && "Correct the mulligan plan, under Ask, to see the odds.";
}

export function questionObstacle(draft) {
  if (deckObstacle(draft)) return deckObstacle(draft);
  if (isBlank(draft.question.when)) return "Say what you want to hold, under Ask, to see the odds.";
  if (isPlaying(draft) && isLookingUpEffects()) return LOOKING;
  return firstFault(questionFaults(draft)) ? "Correct the marked field in the question to see the odds." : "";
}
