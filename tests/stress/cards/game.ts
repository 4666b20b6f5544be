import type { Content } from "../../../tools/table/shared/protocol.ts";
import type { Chance } from "../timeline.ts";
import type { Card, Part } from "./oracle.ts";

/** Meters are this large so that none reaches a bound, and their changes add up in any order. */
export const FULL = 5000;

export interface Power {
  readonly name: string;
  /** The most targets that it is given. */
  readonly targets: number;
  /** The kind of effect that it starts, where a second use would replace the first. */
  readonly renews?: string;
  use(actor): Promise<unknown>;
  dice(chance: Chance): number[];
  readonly overrides?: (chance: Chance) => Card["overrides"];
  /** Its rules, written again for the numbers of the test's actors. */
  parts(card: Card): Part[];
}

export interface Game {
  readonly meters: Record<string, number>;
  setup(packs: Content["packs"]): { system: object; kinds?: object; items: object[]; settings: object };
  /** A power may be listed more than once, to be used more often. */
  readonly powers: readonly Power[];
  /** A use that has a price at once, and does nothing else. */
  readonly failure: Power;
  /** What is paid for in every round of a fight. */
  readonly upkeep?: Power & { readonly price: number };
  /** By the button's action: what the oracle is told of the roll, and the faces that give it. */
  readonly answers: Record<string, (chance: Chance) => readonly [number, number[]]>;
}

export const casting =
  (power: string, choices = {}) =>
  (actor) =>
    actor.usePower(power, { dialog: false, choices });

export const using = (item: string) => (actor) => actor.items.getName(item).use({ dialog: false });
