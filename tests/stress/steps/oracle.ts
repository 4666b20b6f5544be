/**
 * What the actors should hold, worked out from the test's own list of the actions that the server accepted.
 * It shares no code with the system, and reads none of its messages or ledgers.
 */

export interface Gauge {
  readonly start: number;
  readonly min: number;
  readonly max: number;
  /** The gauge that takes what this one cannot lose, and in which direction. */
  readonly spill?: readonly [string, 1 | -1];
}

export interface Spell {
  readonly name: string;
  readonly endsAt: number;
  paid: number;
}

/** One thing that a card does to one actor. */
export interface Deed {
  readonly card: string;
  readonly step: string;
  readonly actor: string;
  readonly meter: string;
  readonly amount: number;
  readonly starts?: Spell;
  /** Upkeep for more periods, or with none the end of the spell. It counts only if the spell stands as it was seen. */
  readonly keeps?: { readonly name: string; readonly seenPaid: number; readonly periods: number };
}

export interface Done {
  readonly deed: Deed;
  /** The places in the accepted list at which it was made, undone, redone, and so on. */
  readonly turns: number[];
  moved: Record<string, number>;
  /** The spell as it was before this deed kept it up or ended it. */
  kept?: Spell;
}

export interface Action {
  readonly does?: Deed;
  /** Undo or redo of a deed, with the number of its turns that the user had seen. */
  readonly flips?: readonly [Done, number];
}

export class Oracle {
  accepted = 0;
  time = 0;
  readonly done: Done[] = [];
  readonly met = { rivals: 0, undone: 0, redone: 0, atMaximum: 0, spilled: 0, spells: 0, upkeep: 0, unlinked: 0 };
  readonly #byKey = new Map<string, Done>();
  readonly #actors = new Map<string, { meters: Record<string, number>; spells: Map<string, Spell> }>();
  /** The deeds that stand, in the order in which they were last made. */
  #history: Done[] = [];

  constructor(
    private readonly gauges: Readonly<Record<string, Gauge>>,
    actors: readonly string[],
  ) {
    const meters = Object.fromEntries(Object.entries(gauges).map(([meter, { start }]) => [meter, start]));
    for (const actor of actors) this.#actors.set(actor, { meters: { ...meters }, spells: new Map() });
  }

  hear(action: Action | undefined) {
    if (!action) return;
    this.accepted++;
    if (action.does) this.#first(action.does);
    if (action.flips) this.#flip(...action.flips);
  }

  expected(actor: string) {
    const { meters, spells } = this.#actors.get(actor);
    const running = [...spells.values()].filter(({ endsAt }) => endsAt > this.time);
    return { meters, spells: running.map(({ name, paid }) => `${name} paid ${paid}`).sort(), icons: running.length };
  }

  #first(deed: Deed) {
    const key = [deed.card, deed.step, deed.actor].join();
    if (this.#byKey.has(key)) {
      this.met.rivals++;
      return;
    }
    const done = { deed, turns: [this.accepted], moved: {} };
    this.#byKey.set(key, done);
    this.done.push(done);
    if (deed.actor.startsWith("Scene.")) this.met.unlinked++;
    this.#make(done);
  }

  #flip(done: Done, seen: number) {
    if (seen !== done.turns.length) {
      this.met.rivals++;
      return;
    }
    done.turns.push(this.accepted);
    const isRedo = stands(done.turns);
    this.met[isRedo ? "redone" : "undone"]++;
    if (isRedo) this.#make(done);
    else this.#unmake(done);
  }

  #make(done: Done) {
    const { actor, meter, amount, starts, keeps } = done.deed;
    const { meters, spells } = this.#actors.get(actor);
    if (keeps) {
      const spell = spells.get(keeps.name);
      if (spell?.paid !== keeps.seenPaid) {
        this.met.rivals++;
        return;
      }
      done.kept = { ...spell };
      spell.paid += keeps.periods;
      if (keeps.periods === 0) spells.delete(keeps.name);
      else this.met.upkeep++;
    }
    if (starts) {
      spells.set(starts.name, { ...starts });
      this.met.spells++;
    }

    this.#history.push(done);
    const moved = this.#move(meters, meter, amount);
    const [short, { spill }] = [moved - amount, this.gauges[meter]];
    done.moved = { [meter]: moved };
    if (short < 0) this.met.atMaximum++;
    if (short > 0 && spill) {
      done.moved[spill[0]] = this.#move(meters, spill[0], short * spill[1]);
      this.met.spilled++;
    }
  }

  #unmake(done: Done) {
    const { actor, card, starts, keeps } = done.deed;
    const { meters, spells } = this.#actors.get(actor);
    const since = this.#history.slice(this.#history.indexOf(done) + 1).filter(({ deed }) => deed.actor === actor);
    this.#history = this.#history.filter((other) => other !== done);
    // Wind each gauge back to before the deed, and play what has happened since without it.
    for (const meter of Object.keys(done.moved)) {
      for (const { moved } of [done, ...since]) meters[meter] -= moved[meter] ?? 0;
      for (const { moved } of since) moved[meter] = this.#move(meters, meter, moved[meter] ?? 0);
    }
    if (starts) spells.delete(starts.name);
    if (keeps && done.kept) {
      const [spell, cast] = [spells.get(keeps.name), this.#byKey.get([card, "own", actor].join())];
      if (spell) spell.paid = Math.max(1, spell.paid - keeps.periods);
      else if (keeps.periods === 0 && stands(cast.turns)) spells.set(keeps.name, done.kept);
    }
    Object.assign(done, { moved: {}, kept: undefined });
  }

  #move(meters: Record<string, number>, meter: string, amount: number) {
    const [before, { min, max }] = [meters[meter], this.gauges[meter]];
    meters[meter] = Math.min(max, Math.max(min, before + amount));
    return meters[meter] - before;
  }
}

export function stands(turns: readonly number[]) {
  return turns.length % 2 === 1;
}
