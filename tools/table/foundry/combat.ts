import type { DocumentName } from "../shared/protocol.ts";
import type { Actor } from "./actor.ts";
import type { Collection } from "./collection.ts";
import { CONFIG } from "./config.ts";
import { Document, type Fields, idField, numberField } from "./document.ts";
import { BooleanField, NumberField } from "./fields.ts";
import { Roll } from "./roll.ts";
import type { TokenDocument } from "./scene.ts";
import { session } from "./session.ts";

export class Combatant extends Document {
  static override documentName: DocumentName = "Combatant";

  declare actorId: string | null;
  declare sceneId: string | null;
  declare tokenId: string | null;
  declare initiative: number | null;

  static override defineSchema(): Fields {
    const ids = { actorId: idField(), sceneId: idField(), tokenId: idField() };
    return {
      ...super.defineSchema(),
      ...ids,
      hidden: new BooleanField(),
      initiative: new NumberField({ required: true }),
    };
  }

  get token(): TokenDocument | null {
    return session.game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? session.game.actors.get(this.actorId) ?? null;
  }
}

export class Combat extends Document {
  static override documentName: DocumentName = "Combat";
  static override embedded: DocumentName[] = ["Combatant"];

  declare readonly combatants: Collection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;

  static override defineSchema(): Fields {
    const own = {
      scene: idField(),
      active: new BooleanField(),
      round: numberField(),
      turn: new NumberField({ required: true }),
    };
    return { ...super.defineSchema(), ...own };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get turns(): Combatant[] {
    // Nothing promises the method a `this`, so it gets none.
    return this.combatants.contents.sort(this._sortCombatants.bind(undefined));
  }

  /** For a system to override. By default, descending initiative and then ids (foundry-vtt-types, `combat.d.mts`). */
  protected _sortCombatants(one: Combatant, other: Combatant): number {
    const rank = ({ initiative }: Combatant): number => initiative ?? -Number.MAX_VALUE;
    return rank(other) - rank(one) || (one.id < other.id ? -1 : 1);
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  async activate(): Promise<void> {
    await Combat.updateDocuments(session.game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
  }

  async rollInitiative(ids: readonly string[]): Promise<void> {
    const current = this.combatant;
    const updates = [];
    for (const _id of ids) {
      const data = this.combatants.get(_id)?.actor?.getRollData();
      updates.push({
        _id,
        initiative: (await new Roll(CONFIG.Combat.initiative.formula ?? "", data).evaluate()).total,
      });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    if (current && session.game.user.isGM) await this.update({ turn: this.turns.indexOf(current) });
  }

  rollAll(): Promise<void> {
    return this.rollInitiative(this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id));
  }

  startCombat(): Promise<void> {
    return this.#goTo(1, 0);
  }

  nextTurn(): Promise<void> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length ? this.#goTo(this.round, turn) : this.nextRound();
  }

  previousTurn(): Promise<void> {
    return this.turn ? this.#goTo(this.round, this.turn - 1) : this.previousRound();
  }

  nextRound(): Promise<void> {
    return this.#goTo(this.round + 1, 0);
  }

  previousRound(): Promise<void> {
    return this.round > 1 ? this.#goTo(this.round - 1, Math.max(this.turns.length - 1, 0)) : this.#goTo(0, null);
  }

  /** Every fight moves world time with its rounds, forwards and backwards, in a write of its own. */
  async #goTo(round: number, turn: number | null): Promise<void> {
    const seconds = (Math.max(round, 1) - Math.max(this.round, 1)) * CONFIG.time.roundTime;
    await this.update({ round, turn }, { direction: Math.sign(round - this.round || (turn ?? 0) - (this.turn ?? 0)) });
    if (seconds !== 0) await session.game.time.advance(seconds);
  }
}
