// The workbench's one undo. A step is { label, revert }, and reverting returns the function that reverts that.

import { byId } from "../common/dom.js";
import { clearToast, toast } from "../common/messages.js";
import { isOnShow } from "../common/views.js";

const MOST_STEPS = 200;
const [done, undone] = [[], []];
let typedIn = null; // the field of the last step: a run of typing is undone at once

function draw() {
  // Not `disabled`, which would drop the keyboard's focus at the last step.
  byId("undo").ariaDisabled = String(!done.length);
  byId("redo").ariaDisabled = String(!undone.length);
}

function move(from, to, verb) {
  const step = from.pop();
  if (!step) return;
  typedIn = null;
  to.push({ ...step, revert: step.revert() });
  if (step.label) toast(`${verb}: ${step.label}`);
  else clearToast();
  draw();
}

const undo = () => move(done, undone, "Undone");
const redo = () => move(undone, done, "Done again");
const isTextField = (node) => node?.matches?.("textarea, input:not([type=checkbox], [type=radio])");

/** A label is for a change that takes something away. It is shown, with an Undo of its own outside the workbench. */
export function record(revert, label) {
  const field = !label && window.event?.type === "input" && isTextField(window.event.target) && window.event.target;
  if (!field || field !== typedIn) done.push({ label, revert });
  typedIn = field;
  done.splice(0, done.length - MOST_STEPS);
  undone.length = 0;
  // The offer is for the last step, so it goes as soon as there is another.
  if (label) toast(label, !isOnShow("workbench") && undo);
  else if (byId("toast").querySelector("button")) clearToast();
  draw();
}

export function forgetSteps() {
  done.length = undone.length = 0;
  clearToast();
  draw();
}

export function startUndo() {
  byId("undo").addEventListener("click", undo);
  byId("redo").addEventListener("click", redo);
  document.addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    // A text field keeps the browser's own undo.
    if (!isShortcut || !isOnShow("workbench") || isTextField(event.target) || document.querySelector("dialog")) return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)();
  });
  draw();
}
