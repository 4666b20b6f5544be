/** A Map that iterates over its values, as Foundry's does. */
export class Collection<T> {
  readonly #byId = new Map<string, T>();

  get size(): number {
    return this.#byId.size;
  }

  get contents(): T[] {
    return [...this.#byId.values()];
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#byId.values();
  }

  keys(): Iterable<string> {
    return this.#byId.keys();
  }

  values(): Iterable<T> {
    return this.#byId.values();
  }

  get(id: string | null | undefined): T | undefined {
    return this.#byId.get(id ?? "");
  }

  getName(name: string): T | undefined {
    return this.find((each) => Reflect.get(Object(each), "name") === name);
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  set(id: string, value: T): void {
    this.#byId.set(id, value);
  }

  delete(id: string): boolean {
    return this.#byId.delete(id);
  }

  find(test: (each: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (each: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (each: T) => unknown): boolean {
    return this.contents.some(test);
  }

  every(test: (each: T) => unknown): boolean {
    return this.contents.every(test);
  }

  map<U>(convert: (each: T) => U): U[] {
    return this.contents.map(convert);
  }

  forEach(visit: (each: T) => void): void {
    this.contents.forEach(visit);
  }
}
