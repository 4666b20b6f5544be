import { icon } from "../../platform/system.ts";
import { MAX_DOTS } from "../../rules/trinity/input.ts";
import { type DataOf, type Schema, wholeField } from "../fields.ts";
import { TrinityItemModel } from "./gear.ts";

const schema = () => ({ score: wholeField({ max: MAX_DOTS, initial: 1 }) });

export interface BackgroundModel extends DataOf<typeof schema> {}

export class BackgroundModel extends TrinityItemModel {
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
    return { "system.score": this.parent.name };
  }

  override get identities(): string[] {
    return [this.parent.name];
  }
}
