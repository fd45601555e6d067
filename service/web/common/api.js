// Every call to the service. A request is { method, path, body }, so that curl.js can print the same one.

import { parse } from "./json.js";

const PATIENCE_MS = 60_000;

export class Problem extends Error {
  constructor(message, { status = 0, type = "", errors = [] } = {}) {
    super(message);
    this.status = status;
    this.kind = type.split(":").pop();
    this.errors = errors;
  }

  /** Whether the same request might do better later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export const oddsRequest = (kind, deck, fields) => ({
  method: "POST",
  path: `/v1/odds/${kind}`,
  body: { deck, ...fields },
});

/** Resolves to { data, etag, request }, or throws a Problem. A Blob body goes as its bytes. `asText` reads no JSON. */
export async function send(request, { key, ifMatch, idempotencyKey, signal, asText } = {}) {
  const { method = "GET", path, body } = request;
  const isJson = body !== undefined && !(body instanceof Blob);
  const headers = {
    Accept: asText ? "text/plain" : "application/json",
    ...(body && { "Content-Type": isJson ? "application/json" : "application/octet-stream" }),
    ...(key && { Authorization: `Bearer ${key}` }),
    ...(ifMatch && { "If-Match": ifMatch }),
    ...(idempotencyKey && { "Idempotency-Key": idempotencyKey }),
  };
  const signals = [AbortSignal.timeout(PATIENCE_MS), signal].filter(Boolean);
  let reply, text;
  try {
    reply = await fetch(path, {
      method,
      headers,
      body: isJson ? JSON.stringify(body) : body,
      cache: "no-store",
      signal: AbortSignal.any(signals),
    });
    text = await reply.text();
  } catch (error) {
    throw new Problem(
      error.name === "TimeoutError"
        ? "The server took too long to answer."
        : "The server could not be reached. Check your connection.",
    );
  }
  const data = asText && reply.ok ? text : parsed(text);
  if (!reply.ok) throw problemOf(reply, data);
  if (data === null && reply.status !== 204) throw new Problem("The server's answer could not be read.");
  return { data, etag: reply.headers.get("ETag"), request };
}

function parsed(text) {
  try {
    return parse(text);
  } catch {
    return null; // such as a proxy's error page
  }
}

// To the service, a goal and each rule of a plan are "the condition" too.
function culprit(field = "") {
  const [, part, name] = field.match(/^(?:deck\.)?(plan|goals)\.(.+)/s) ?? [];
  return { plan: "The mulligan plan is mistyped. ", goals: `The goal "${name}" is mistyped. ` }[part] ?? "";
}

function problemOf(reply, data) {
  const wait = Number(reply.headers.get("Retry-After"));
  const detail =
    reply.status === 429 && wait
      ? `${data?.title ?? "Too many requests"}. Try again in ${wait} second${wait === 1 ? "" : "s"}.`
      : (data?.detail ?? `The server answered with error ${reply.status}.`);
  return new Problem(culprit(data?.errors?.[0]?.field) + detail, { ...data, status: reply.status });
}
