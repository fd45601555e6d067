// Something that the page asks the service in the background, such as what is printed on the deck's cards.

import { send } from "./api.js";
import { byId } from "./dom.js";

const PAUSE_MS = 200;
const RETRY_MS = 5000;

export class Lookup {
  static #pending = new Set();

  #asked = null;
  #subject;
  #onSettled;
  #timer;

  /** The latest reply. It stays while the next is awaited, so that lists do not flicker. */
  data = null;
  problem = null;

  constructor(onSettled) {
    this.#onSettled = onSettled;
  }

  get isPending() {
    return Lookup.#pending.has(this);
  }

  /** Forgets the reply if it is about something else, such as another deck. */
  turnTo(subject) {
    if (subject !== this.#subject) this.ask(null);
    this.#subject = subject;
  }

  /** The same request is not sent twice running. Null asks nothing, and forgets the reply. */
  ask(request) {
    const asked = request && JSON.stringify(request);
    if (asked === this.#asked) return;
    this.#asked = asked;
    clearTimeout(this.#timer);
    this.#setPending(Boolean(request));
    if (request) this.#timer = setTimeout(() => this.#run(request, asked), this.data ? PAUSE_MS : 0);
    else this.data = this.problem = null;
  }

  async #run(request, asked) {
    const { data = null, problem = null } = await send(request).catch((reason) => ({ problem: reason }));
    if (asked !== this.#asked) return;
    Object.assign(this, { data: problem?.passing ? this.data : data, problem });
    if (problem?.passing) this.#timer = setTimeout(() => this.#run(request, asked), RETRY_MS);
    this.#setPending(false);
    this.#onSettled();
  }

  #setPending(isPending) {
    Lookup.#pending[isPending ? "add" : "delete"](this);
    byId("bench").classList.toggle("looking-up", Lookup.#pending.size > 0);
  }
}
