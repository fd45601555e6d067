// JSON that keeps its order. JavaScript moves all-digit keys to the front of an object, and card ids are all digits.
// So a map of names is made by `ordered`, and is never spread or changed in place.

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?/g;

export function ordered(entries) {
  const map = Object.fromEntries(entries);
  const keys = [...new Set(entries.map(([key]) => key))];
  return keys.some((key) => /^\d+$/.test(key)) ? new Proxy(Object.freeze(map), { ownKeys: () => keys }) : map;
}

const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

export function parse(text) {
  // Each key wears a "~" until its object is rebuilt, so that none looks like a number.
  const marked = text.replace(STRING, (string, colon) => (colon ? `"~${string.slice(1)}` : string));
  return JSON.parse(marked, (_, value) =>
    isMap(value) ? ordered(Object.entries(value).map(([key, each]) => [key.slice(1), each])) : value,
  );
}

export const clone = (value) => parse(JSON.stringify(value));

/** Text that is equal for equal values, whatever the order of their keys. */
export function canonical(value) {
  const sorted = (map) => Object.fromEntries(Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1)));
  return JSON.stringify(value, (_, each) => (isMap(each) ? sorted(each) : each));
}

export const isEmpty = (mapOrList) => Object.keys(mapOrList).length === 0;

export const withoutNulls = (map) =>
  ordered(Object.entries(map ?? {}).filter(([, value]) => value !== null && value !== undefined));

/** The JSON Merge Patch that turns one map into another. */
export function patchBetween(from, to) {
  const change = (key) => {
    const [old, now] = [from, to].map((map) => (Object.hasOwn(map, key) ? map[key] : null));
    if (canonical(old) === canonical(now)) return [];
    return [[key, isMap(old) && isMap(now) ? patchBetween(old, now) : now]];
  };
  return ordered([...new Set([...Object.keys(from), ...Object.keys(to)])].flatMap(change));
}
