/** The helpers that Foundry offers as `foundry.utils`, which the table also uses itself. */

export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function dataOf(value: unknown): Data {
  return isPlain(value) ? value : {};
}

export function mapValues(data: Data, convert: (value: unknown, key: string) => unknown): Data {
  const result: Data = {};
  for (const key in data) result[key] = convert(data[key], key);
  return result;
}

/** Copies arrays and plain objects. Anything else is shared, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  return isPlain(value) ? (mapValues(value, deepClone) as T) : value;
}

export function getProperty(object: unknown, path: string): unknown {
  let value = object;
  for (const key of path.split(".")) value = typeof value === "object" && value ? Reflect.get(value, key) : undefined;
  return value;
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

export function flattenObject(data: Data): Data {
  const entries = Object.entries(data).flatMap(([key, value]) =>
    isPlain(value) && Object.keys(value).length > 0
      ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
      : [[key, value]],
  );
  return Object.fromEntries(entries);
}

export function setProperty(object: object, path: string, value: unknown): void {
  const dot = path.indexOf(".");
  if (dot < 0) return void Reflect.set(object, path, value);
  const key = path.slice(0, dot);
  if (Reflect.get(object, key) == null) Reflect.set(object, key, {});
  setProperty(Reflect.get(object, key), path.slice(dot + 1), value);
}

export function expandObject(flat: object): Data {
  const expand = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(expand) : isPlain(value) ? expandObject(value) : value;
  const expanded: Data = {};
  for (const [path, value] of Object.entries(flat)) setProperty(expanded, path, expand(value));
  return expanded;
}

/**
 * How every update lands: objects merge, arrays are replaced, "-=key" deletes and "==key" replaces whole.
 * Neither argument is changed.
 */
export function merged<T extends Data>(base: T, changes: Data): T {
  const result: Data = { ...base };
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) delete result[key.slice(2)];
    else if (key.startsWith("==")) result[key.slice(2)] = value;
    else if (value !== undefined) result[key] = isPlain(value) ? merged(dataOf(result[key]), value) : value;
  }
  return result as T;
}

export function isEqual(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function randomID(length = 16): string {
  const alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  return Array.from({ length }, () => alphabet[Math.floor(Math.random() * alphabet.length)]).join("");
}

export function escapeHTML(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** In the type definitions of both versions, in `common/utils/helpers`. */
export function debounce(callback: () => void, delay: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(callback, delay);
  };
}

/** Runs tasks one after another. */
export class Semaphore {
  #last: Promise<unknown> = Promise.resolve();

  add<T>(task: () => T | Promise<T>): Promise<T> {
    const result = this.#last.then(task);
    this.#last = result.catch(() => {});
    return result;
  }
}
