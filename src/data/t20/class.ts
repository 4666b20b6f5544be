import { t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { MAX_LEVEL } from "../../rules/t20/levels.ts";
import { type DataOf, maybeWholeField, type Schema, wholeField } from "../fields.ts";
import { T20ItemModel } from "./gear.ts";

export const skillBaseField = () => maybeWholeField({ max: 20 });

const schema = () => ({ levels: wholeField({ max: MAX_LEVEL, initial: 1 }), skillBase: skillBaseField() });

export interface ClassModel extends DataOf<typeof schema> {}

/** A class taken after the first. The first is stored on the character, as it was in data format 1. */
export class ClassModel extends T20ItemModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  get icon(): string {
    return icon("shared/reference");
  }

  override get isForCharacters(): boolean {
    return true;
  }

  override get priced(): Record<string, string> {
    const { name } = this.parent;
    return { "system.levels": name, "system.skillBase": `${name}: ${t("T20.Item.FIELDS.skillBase.label")}` };
  }

  override get identities(): string[] {
    return [this.parent.name];
  }
}
