import { icon } from "../../platform/system.ts";
import { RulesError } from "../../rules/errors.ts";
import { levelOf } from "../../rules/trinity/declaration.ts";
import { MAX_DOTS } from "../../rules/trinity/input.ts";
import { APTITUDES, isAuxiliary, isModeKey, REACHES } from "../../rules/trinity/modes.ts";
import { MAX_AIM } from "../../rules/trinity/tables.ts";
import { STATS } from "../../rules/trinity/traits.ts";
import {
  choiceField,
  type DataOf,
  flagField,
  groupField,
  keyField,
  listField,
  maybeWholeField,
  type Schema,
  textField,
  wholeField,
} from "../fields.ts";
import { iconFromName } from "../sample-icons.ts";
import { TrinityItemModel } from "./gear.ts";
import { hasOwnRungs } from "./rungs.ts";

export function aptitudeIcon(aptitude = ""): string {
  if (APTITUDES.some((each) => each === aptitude)) return icon(`trinity/${aptitude}`);
  return aptitude ? iconFromName(aptitude) : icon("shared/psi");
}

export const modeSchema = () => ({
  aptitude: keyField(APTITUDES[0]),
  score: wholeField({ max: MAX_DOTS }),
  auxiliary: flagField(),
  /** Which of the game's own Modes this is. Blank for one that a group has added. */
  key: textField(),
});

export interface ModeModel extends DataOf<typeof modeSchema> {}

export class ModeModel extends TrinityItemModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...modeSchema() };
  }

  get icon(): string {
    return aptitudeIcon(this.aptitude);
  }

  protected override get ownIcon(): string | null {
    return isModeKey(this.key) ? icon(`trinity/modes/${this.key}`) : null;
  }

  override get isPower(): boolean {
    return true;
  }

  override get priced(): Record<string, string> {
    return { "system.score": this.parent.name };
  }

  override get identities(): string[] {
    return [this.identifier, this.parent.name];
  }

  override checkInput(path: string, value: unknown): void {
    const isRaised = path === "system.score" && Number(value) > Math.max(this.score, 1);
    const isFreed = path === "system.auxiliary" && !value && isAuxiliary(this.psion, this.aptitude);
    if ((isRaised || isFreed) && this.auxiliary && !game.user.isGM) throw new RulesError(path, "auxiliaryCap");
  }

  /** A blank Mode starts in its psion's Aptitude. */
  protected override async _preCreate(...args: Parameters<TrinityItemModel["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const [{ aptitude }, given] = [this.psion, foundry.utils.getProperty(args[0], "system.aptitude")];
    if (!given && aptitude !== "none") this.parent.updateSource({ system: { aptitude } });
  }

  private get psion(): { aptitude: string } {
    const aptitude: unknown = foundry.utils.getProperty(this.parent.actor ?? {}, "system.aptitude");
    return { aptitude: typeof aptitude === "string" ? aptitude : "none" };
  }

  /** Saved effects name their Modes by this, so that they work for any psion who has them. */
  override get identifier(): string {
    return this.key || this.parent.name.toLowerCase().replace(/[\s.]+/g, "-");
  }

  protected override get keyToKeep(): string {
    const { identifier, parent } = this;
    const recent = [foundry.utils.getProperty(parent.actor ?? {}, "system.recent") ?? []].flat();
    // Only a character has `recent`, and its model is built on this file.
    const plans = [...this.siblings(EffectModel), ...(recent as Pick<EffectModel, "modes">[])];
    const isNamed = plans.some(({ modes }) => modes.some(({ key }) => key === identifier));
    return isNamed || hasOwnRungs(identifier) ? identifier : "";
  }
}

export const levelField = () => wholeField({ min: 1, max: MAX_DOTS });

/** Stores a `Shape`. */
export const shapeSchema = () => ({
  result: textField("utility"),
  /** What a Modifier result adds to. */
  stat: choiceField(STATS),
  reach: choiceField(REACHES),
});

/** All that is declared about an effect, apart from its Modes. */
export const planSchema = () => ({
  aim: groupField({
    ...shapeSchema(),
    needs: listField(groupField({ table: textField(), dots: wholeField({ max: MAX_AIM }) })),
    allOut: flagField(),
    spill: textField(),
    cap: maybeWholeField({ max: MAX_AIM }),
    minimum: wholeField({ max: MAX_AIM }),
    goal: wholeField({ max: MAX_AIM }),
  }),
  extraPsi: wholeField({ max: MAX_DOTS }),
  willpower: flagField(),
  impressive: flagField(),
  mastered: flagField(),
});
export type Plan = DataOf<typeof planSchema>;

export const effectSchema = () => ({
  modes: listField(groupField({ key: textField(), level: levelField() })),
  ...planSchema(),
});

export interface EffectModel extends DataOf<typeof effectSchema> {}

/** An effect that has been saved to be cast again. */
export class EffectModel extends TrinityItemModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...effectSchema() };
  }

  get icon(): string {
    return icon("trinity/effect");
  }

  override get isPower(): boolean {
    return true;
  }

  get level(): number {
    return levelOf(this.modes);
  }

  override checkInput(path: string): void {
    if (path.startsWith("system.modes") && this.mastered && !game.user.isGM)
      throw new RulesError(path, "masteredIsFixed");
  }
}
