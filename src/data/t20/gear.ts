import { readIn } from "../../platform/quantities.ts";
import { icon } from "../../platform/system.ts";
import type { EffectKeys } from "../../rules/active-effects.ts";
import type { Effect } from "../../rules/effects.ts";
import { readFormula } from "../../rules/formula.ts";
import {
  AMPLIFIERS,
  BOOSTS,
  DRUGS,
  isAmplifier,
  isFromDrug,
  type Recipe,
  type Source,
  subjectOf,
} from "../../rules/t20/boosts.ts";
import type { Supply } from "../../rules/t20/doses.ts";
import { skillKey } from "../../rules/t20/skills.ts";
import {
  choiceField,
  type DataOf,
  flagField,
  numberField,
  type Schema,
  signedField,
  textField,
  wholeField,
} from "../fields.ts";
import { ItemModel } from "../item.ts";
import { PsionModel } from "../psion.ts";
import { durationField, effectsField } from "./effect-parts.ts";
import { commonEffectKeys } from "./effect-keys.ts";

export abstract class T20ItemModel extends ItemModel {
  static override LOCALIZATION_PREFIXES = ["PSIONICS.T20.Item"];

  get game(): "t20" {
    return "t20";
  }

  get effectKeys(): EffectKeys {
    return commonEffectKeys();
  }

  override checkInput(path: string, value: unknown): void {
    if (path.endsWith(".dice")) readFormula(path, String(value));
  }
}

const gearSchema = () => ({ quantity: wholeField({ initial: 1 }), kg: numberField({ min: 0 }) });

export interface GearModel extends DataOf<typeof gearSchema> {}

/** Anything that is carried. */
export class GearModel extends T20ItemModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...gearSchema() };
  }

  get icon(): string {
    return icon("shared/gear");
  }

  /** Weapons, armour and drugs have a state of their own, such as shots or doses. */
  override get piles(): boolean {
    return this.constructor === GearModel;
  }
}

const saveDcField = () => wholeField({ initial: 15 });

const weaponSchema = () => ({
  dice: textField("1d10"),
  damageBonus: signedField(),
  attackBonus: signedField(),
  melee: flagField(),
  /** The lowest face of the d20 that threatens a critical hit. */
  threat: wholeField({ min: 2, max: 20, initial: 20 }),
  multiplier: wholeField({ min: 1, max: 10, initial: 2 }),
  /** The range increment in metres. At 0, range makes no difference. */
  increment: numberField({ min: 0 }),
  /** Shots between reloads. At 0, none are counted. */
  clip: wholeField(),
  /** What a hit does besides its damage, such as a stunner's stun, and the DC of any save against it. */
  effects: effectsField(),
  saveDc: saveDcField(),
});

export interface WeaponModel extends DataOf<typeof weaponSchema> {}

export class WeaponModel extends GearModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...weaponSchema() };
  }

  override get icon(): string {
    return icon("shared/weapon");
  }

  override readInput(path: string, text: string): number | undefined {
    return path === "system.increment" ? readIn("m", path, text) : undefined;
  }
}

const armourSchema = () => ({ rating: wholeField({ initial: 2 }), equipped: flagField(true), psiShield: flagField() });

export interface ArmourModel extends DataOf<typeof armourSchema> {}

export class ArmourModel extends GearModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...armourSchema() };
  }

  override get icon(): string {
    return icon("shared/armour");
  }
}

/** Read only while the Item is "custom". The author's four are written in `rules/t20/boosts.ts`, from the same kinds. */
const customSchema = () => ({
  effects: effectsField(),
  duration: durationField(),
  saveDc: saveDcField(),
  /** What it was known by when it was renamed in use. */
  key: textField(),
});

export interface BoosterModel extends DataOf<typeof customSchema> {}

/** A drug or an amplifier. */
export abstract class BoosterModel extends GearModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...customSchema() };
  }

  abstract get source(): Source;

  get recipe(): Recipe {
    return BOOSTS[this.source] ?? { effects: this.effects, duration: this.duration, saveDc: this.saveDc };
  }

  /** What a use spends, where that is counted. */
  get supply(): Supply {
    return isAmplifier(this.source) ? "cells" : "doses";
  }

  /** By its name, so that two copies of one drug do not stack. */
  get knownAs(): string {
    return this.key || skillKey(this.parent.name);
  }

  /** The subject of its running effect. */
  get subject(): string {
    return subjectOf(this.source, this.knownAs);
  }

  /** Whether this Item started an effect. All amplifiers share a subject, so a GM's own are told apart by name. */
  hasStarted({ kind, subject, name }: Effect): boolean {
    if (kind !== this.source) return false;
    if (kind === "amplifier") return [this.key, skillKey(this.parent.name)].includes(skillKey(name));
    return kind !== "drug" || subject === this.subject;
  }
}

const drugSchema = () => ({ drug: choiceField([...DRUGS, "custom"]) });

export interface DrugModel extends DataOf<typeof drugSchema> {}

export class DrugModel extends BoosterModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...drugSchema() };
  }

  override get icon(): string {
    return icon("t20/drug");
  }

  get source(): Source {
    return this.drug === "custom" ? "drug" : this.drug;
  }

  protected override get keyToKeep(): string {
    const { subject, knownAs } = this;
    const effects = [this.parent.actor, ...game.actors].flatMap(runningEffectsOf);
    return this.source === "drug" && effects.some((effect) => isFromDrug(effect, subject)) ? knownAs : "";
  }
}

const amplifierSchema = () => ({ amplifier: choiceField([...AMPLIFIERS, "custom"]) });

export interface AmplifierModel extends DataOf<typeof amplifierSchema> {}

export class AmplifierModel extends BoosterModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...amplifierSchema() };
  }

  override get icon(): string {
    return icon("t20/amplifier");
  }

  get source(): Source {
    return this.amplifier === "custom" ? "amplifier" : this.amplifier;
  }

  protected override get keyToKeep(): string {
    return skillKey(runningEffectsOf(this.parent.actor).find((effect) => this.hasStarted(effect))?.name ?? "");
  }
}

function runningEffectsOf(actor: Actor.Implementation | null): readonly Effect[] {
  const system: unknown = actor?.system;
  return system instanceof PsionModel ? system.books.effects : [];
}
