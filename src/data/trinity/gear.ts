import { t } from "../../platform/i18n.ts";
import { readIn } from "../../platform/quantities.ts";
import { icon } from "../../platform/system.ts";
import { readDamageCode } from "../../rules/trinity/damage-code.ts";
import type { EffectKeys } from "../../rules/active-effects.ts";
import { MAX_DOTS } from "../../rules/trinity/input.ts";
import { DAMAGE_TYPES } from "../../rules/trinity/result-tables.ts";
import { ABILITY_KEYS, ATTRIBUTES, WEAPON_ABILITIES } from "../../rules/trinity/traits.ts";
import { choiceField, type DataOf, flagField, keyField, type Schema, textField, wholeField } from "../fields.ts";
import { ItemModel } from "../item.ts";
import { commonEffectKeys } from "./effect-keys.ts";

export abstract class TrinityItemModel extends ItemModel {
  static override LOCALIZATION_PREFIXES = ["PSIONICS.Trinity.Item"];

  get game(): "trinity" {
    return "trinity";
  }

  get effectKeys(): EffectKeys {
    return commonEffectKeys();
  }
}

const abilitySchema = () => ({
  attribute: choiceField(ATTRIBUTES),
  score: wholeField({ max: MAX_DOTS }),
  /** Which of the game's own Abilities this is. Blank for one that a group has added. */
  key: textField(),
  /** As typed, with commas between them: "pistols, zero gravity". */
  specialties: textField(),
});

export interface AbilityModel extends DataOf<typeof abilitySchema> {}

export class AbilityModel extends TrinityItemModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...abilitySchema() };
  }

  get icon(): string {
    return icon("shared/skill");
  }

  override get priced(): Record<string, string> {
    return { "system.score": this.parent.name };
  }

  override get identities(): string[] {
    return [this.identifier, this.parent.name];
  }

  /** An Ability that was made by hand counts as the game's own of that name. */
  override get identifier(): string {
    const name = plain(this.parent.name);
    return this.key || (ABILITY_KEYS.find((key) => [key, t(`Trinity.Ability.${key}`)].map(plain).includes(name)) ?? "");
  }

  protected override get keyToKeep(): string {
    return this.identifier;
  }

  get specialtyList(): string[] {
    return [...new Set(this.specialties.split(/[,;]/).map((name) => name.trim()))].filter(Boolean);
  }
}

function plain(name: string): string {
  return name.toLowerCase().replace(/[\s-]/g, "");
}

const gearSchema = () => ({ quantity: wholeField({ initial: 1 }) });

export interface GearModel extends DataOf<typeof gearSchema> {}

export class GearModel extends TrinityItemModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...gearSchema() };
  }

  get icon(): string {
    return icon("shared/gear");
  }

  override get piles(): boolean {
    return true;
  }
}

const weaponSchema = () => ({
  ability: choiceField(WEAPON_ABILITIES),
  accuracy: wholeField({ min: -10, max: 10 }),
  damage: wholeField({ max: 50, initial: 3 }),
  damageType: choiceField(DAMAGE_TYPES, "lethal"),
  addsStrength: flagField(),
  /** In metres. 0 for close combat, and for a weapon whose range nobody has entered. */
  range: wholeField(),
  /** The shots that it holds. At 0 they are not counted. */
  clip: wholeField(),
});

export interface WeaponModel extends DataOf<typeof weaponSchema> {}

export class WeaponModel extends TrinityItemModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...weaponSchema() };
  }

  get icon(): string {
    return icon("shared/weapon");
  }

  override readInput(path: string, text: string): number | undefined {
    if (path === "system.damage") return readDamageCode(text)?.damage;
    return path === "system.range" ? Math.round(readIn("m", path, text)) : undefined;
  }

  override storedWith(path: string, text: string): object {
    const code = (path === "system.damage" && readDamageCode(text)) || {};
    return Object.fromEntries(Object.entries(code).map(([key, value]) => [`system.${key}`, value]));
  }
}

const armourSchema = () => ({
  bashing: wholeField({ initial: 1 }),
  lethal: wholeField({ initial: 1 }),
  equipped: flagField(true),
});

export interface ArmourModel extends DataOf<typeof armourSchema> {}

export class ArmourModel extends TrinityItemModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...armourSchema() };
  }

  get icon(): string {
    return icon("shared/armour");
  }
}

const enhancerSchema = () => ({
  rating: wholeField({ max: 10, initial: 1 }),
  aptitude: keyField("any"),
  equipped: flagField(true),
});

export interface EnhancerModel extends DataOf<typeof enhancerSchema> {}

export class EnhancerModel extends TrinityItemModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...enhancerSchema() };
  }

  get icon(): string {
    return icon("trinity/enhancer");
  }
}
