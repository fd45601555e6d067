// A place on the page for one answer. It alone decides what is current: the moment the question
// changes the old answer is faded out, and a late reply to an older question is dropped.

import { Problem, send } from "./api.js";
import { el, show, smallButton } from "./dom.js";
import { alertBox } from "./messages.js";

const TYPING_PAUSE_MS = 200;
const BUSY_PAUSE_MS = 2000;

const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// A hard question sends several heavy requests at once, so the server may be busy with the page's own.
function sendPatiently(request, signal) {
  return send(request, { signal }).catch(async (problem) => {
    if (problem.kind !== "busy") throw problem;
    await wait(BUSY_PAUSE_MS);
    return send(request, { signal });
  });
}

let lastPlay = Promise.resolve();

// Searching play is slow, and the server finishes even a request that was given up. So those go one at a time, in the
// order asked, and one that is out of date by its turn is never sent.
function sendInTurn(request, signal) {
  if (!request.body?.play) return sendPatiently(request, signal);
  const reply = lastPlay.then(() => {
    if (signal.aborted) throw new Problem("The question has changed.");
    return sendPatiently(request);
  });
  lastPlay = reply.catch(() => {});
  return reply;
}

export class Result {
  // Results that failed for a passing reason. What cures one cures all, so they try again together.
  static #unlucky = new Set();

  static #retryAll() {
    for (const result of [...Result.#unlucky]) result.#askAgain();
  }

  #askAgain;
  #node;
  #body = el("div.result-body");
  #hooks;
  #question = null;
  #controller = new AbortController();

  /** Resolves to { answer } or { problem } for the latest question, or {} if there is none. */
  settled = Promise.resolve({});

  /** `isRepeat(problem)` says that another result already shows this problem. */
  constructor(node, hooks = {}) {
    this.#node = node;
    this.#hooks = hooks;
    node.classList.add("result");
    show(node, el("p.progress", {}, "Working it out…"), this.#body);
  }

  /**
   * `question` is whatever the answer depends on; the same one is not asked twice running unless `now`.
   * Nothing is asked while the place is out of sight.
   * `load(ask)` fetches the answer with `ask(request)`, and `draw(answer)` gives its nodes.
   */
  ask(question, load, draw, { now = false } = {}) {
    const signature = JSON.stringify(question);
    if (signature === this.#question && !now) return;
    if (!this.#node.checkVisibility()) return void this.withhold();
    const pause = now || !this.#body.hasChildNodes() ? 0 : TYPING_PAUSE_MS;
    const signal = this.#begin(signature);
    this.#askAgain = () => this.ask(question, load, draw, { now: true });
    this.#setState("waiting");
    this.settled = this.#run(load, draw, { pause, signal });
  }

  get isWaiting() {
    return this.#node.dataset.state === "waiting";
  }

  /** Shows words in place of an answer. */
  withhold(text) {
    this.#begin(null);
    this.settled = Promise.resolve({});
    this.#finish("empty", text && el("p.placeholder", {}, text));
  }

  #begin(signature) {
    Result.#unlucky.delete(this);
    this.#question = signature;
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  async #run(load, draw, { pause, signal }) {
    await wait(pause);
    if (signal.aborted) return {};
    try {
      const answer = await load((request) => sendInTurn(request, signal));
      if (signal.aborted) return {};
      this.#finish("current", draw(answer));
      this.#hooks.onAnswer?.(answer);
      return { answer };
    } catch (error) {
      if (!(error instanceof Problem)) console.error(error);
      const problem = error instanceof Problem ? error : new Problem("The page could not show this answer.");
      const isRepeat = !signal.aborted && (await this.#hooks.isRepeat?.(problem));
      if (signal.aborted) return {};
      this.#fail(problem, isRepeat);
      return { problem };
    }
  }

  #fail(problem, isRepeat) {
    const again = problem.passing && !isRepeat && smallButton("Try again", Result.#retryAll);
    this.#finish(
      "failed",
      isRepeat ? el("p.placeholder", {}, "No answer, for the reason given above.") : alertBox(problem.message, again),
    );
    if (problem.passing) {
      this.#question = null; // so that any next change asks again
      Result.#unlucky.add(this);
    }
    this.#hooks.onProblem?.(problem);
  }

  #finish(state, content) {
    const unfolded = [...this.#body.querySelectorAll("details[open]")].map((each) => each.className);
    show(this.#body, content);
    for (const each of this.#body.querySelectorAll("details")) each.open ||= unfolded.includes(each.className);
    this.#setState(state);
  }

  #setState(state) {
    this.#node.dataset.state = state;
    this.#node.setAttribute("aria-busy", String(state === "waiting"));
    this.#body.inert = state === "waiting";
  }
}
