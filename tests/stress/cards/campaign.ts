import type { Bundles } from "../bundles.ts";
import { type Run, Simulation } from "../simulation.ts";
import type { Tab } from "../tab.ts";
import { ACTORS, BYSTANDERS, metersOf, stressWorld } from "../worlds.ts";
import type { Game, Power } from "./game.ts";
import { type Card, type Intent, Oracle } from "./oracle.ts";
import { T20 } from "./t20.ts";
import { TRINITY } from "./trinity.ts";

/** What a user is about to do: what they mean by it, and the call that their click makes. */
export type Click = readonly [Intent, () => Promise<unknown>];

export interface Button {
  readonly action: string;
  readonly data?: Record<string, string>;
}

/** A table at which a game's real cards are played. */
export class Campaign extends Simulation<Oracle> {
  readonly game: Game;
  /** The effects, each with its actor, that a power would replace if it were used again now. */
  renewable = new Set<string>();

  constructor(bundles: Bundles, run: Run) {
    const game = run.game === "t20" ? T20 : TRINITY;
    super(bundles, run, stressWorld(run.game, game.setup(bundles.content.packs)), new Oracle());
    this.game = game;
    for (const actor of [...ACTORS, ...BYSTANDERS]) this.oracle.held.set(actor, this.fresh());
  }

  /** The moves around each event. A short run still meets every event. */
  get round() {
    return Math.min(this.run.actions / 10, 50);
  }

  get gm() {
    return this.tabOf("gm");
  }

  fresh() {
    return { meters: { ...this.game.meters }, effects: [] };
  }

  metersOf(actor) {
    return metersOf(actor, Object.keys(this.game.meters));
  }

  use(tab: Tab, power: Power, caster: string, targets: readonly string[] = []): Click {
    const [{ game, fromUuidSync }, dice] = [tab.foundry, power.dice(this.chance)];
    const posts = { ...power, caster, targets, dice, time: game.time.worldTime };
    const click = () => {
      aim(tab, targets);
      load(tab, dice);
      return power.use(fromUuidSync(caster));
    };
    return [{ name: power.name, posts }, click];
  }

  /** Has a power used for certain, and gives its card. */
  async post(tab: Tab, power: Power, caster: string): Promise<Card> {
    await this.insist(tab, ...this.use(tab, power, caster));
    return this.oracle.cards.findLast(({ declared }) => declared.caster === caster && declared.use === power.use);
  }

  /** Undoes or redoes a whole card for certain. */
  flip(tab: Tab, card: Card, action: "undo" | "redo") {
    return this.insist(tab, { name: action, card, undoes: action === "undo" }, () => press(tab, card.id, { action }));
  }

  /** A change that waits for its actor's owner shows as Apply, which the GM presses until it has gone. */
  async applyPending(cards = this.oracle.cards.map(({ id }) => id)) {
    await this.calm();
    for (let tries = 0; tries < 10; tries++) {
      const { gm } = this;
      cards = cards.filter((id) => buttonsOn(gm, id).some(({ action }) => action === "applyPending"));
      if (cards.length === 0) return;
      for (const id of cards) await gm.act(undefined, () => press(gm, id, { action: "applyPending" }));
      await this.calm();
    }
    throw new Error(`Apply never goes away, after ${this.oracle.accepted} actions.`);
  }

  async check() {
    await this.applyPending();
    const named = (effects) => effects.map(({ kind, card }) => `${kind} of ${card}`).sort();
    const expected = [...this.oracle.held.keys()].map((actor) => {
      const { meters, effects } = this.oracle.expected(actor);
      return [actor, { meters, effects: named(effects) }];
    });
    this.compare(Object.fromEntries(expected), (actor) => ({
      meters: this.metersOf(actor),
      effects: named(actor.system.books.effects),
    }));
  }

  async closeCards() {
    await this.check();
    this.oracle.closeCards();
    const running = ACTORS.flatMap((actor) => this.oracle.held.get(actor).effects.map(({ kind }) => kind + actor));
    this.renewable = new Set(running);
  }
}

/** The buttons that this tab would draw on a card. */
export function buttonsOn({ system }: Tab, id: string): Button[] {
  const card = system.Card.find(id);
  const within = (part): Button[] =>
    typeof part !== "object" || !part ? [] : part.action ? [part] : Object.values(part).flatMap(within);
  return card ? within(system.framed(card, system.CARD_TYPES.get(card.message.type))) : [];
}

export async function press({ system }: Tab, id: string, { action, data = {} }: Button) {
  const card = system.Card.find(id);
  const type = system.CARD_TYPES.get(card.message.type);
  await { ...system.frameActions(type), ...type.actions }[action](card, data);
}

export function aim({ foundry: { canvas } }: Tab, targets: readonly string[]) {
  for (const { actor, object } of canvas.scene.tokens)
    object.setTarget(targets.includes(actor.uuid), { releaseOthers: false });
}

export function load({ foundry }: Tab, dice: readonly number[]) {
  foundry.practiceTable.loadedDice.splice(0, Infinity, ...dice);
}
