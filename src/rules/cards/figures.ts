import type { Bounds } from "../input.ts";

/** A GM's numbers, by the key of the figure that each replaces. */
export type Overrides = ReadonlyMap<string, readonly number[]>;

/** A number or some dice on a card, which a GM may override. */
export interface Figure<Term extends string = string> extends Bounds {
  /** Overrides are stored under it, so it must never change. */
  readonly key: string;
  /** What it is, for `apps` to find the words. */
  readonly term: Term;
  /** Whose it is, where each target has its own. */
  readonly actor?: string;
  /** Before any override. */
  readonly computed: readonly number[];
  /** Set for dice. */
  readonly sides?: number;
}

/** The key is the term, with the actor and a hyphen before it where there is one, unless another is given. */
type Options = Partial<Pick<Figure, "key" | "actor" | "min" | "max">>;

/** Every number passes through here on its way to the rules, which both overrides it and lists it. */
export class Figures<Term extends string = string> {
  readonly #overrides: Overrides;
  readonly #listed = new Map<string, Figure<Term>>();

  constructor(overrides: Overrides = new Map()) {
    this.#overrides = overrides;
  }

  get all(): Figure<Term>[] {
    return [...this.#listed.values()];
  }

  number(term: Term, computed: number, options: Options = {}): number {
    return this.#list(term, [computed], options)?.[0] ?? computed;
  }

  /** A number that nobody knows stays unknown until a GM enters it. */
  maybe(term: Term, computed: number | null, options: Options = {}): number | null {
    return this.#list(term, computed === null ? [] : [computed], options)?.[0] ?? computed;
  }

  dice(term: Term, faces: readonly number[], sides: number, options: Options = {}): readonly number[] {
    const entered = faces.length > 0 ? this.#list(term, faces, { ...options, sides }) : undefined;
    return entered?.length === faces.length ? entered : faces;
  }

  #list(term: Term, computed: readonly number[], options: Options & { sides?: number }): readonly number[] | undefined {
    const key = options.key ?? (options.actor ? `${options.actor}-${term}` : term);
    this.#listed.set(key, { ...options, key, term, computed });
    return this.#overrides.get(key);
  }
}
