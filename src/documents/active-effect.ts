import { changesOf } from "../platform/generation.ts";
import { isPsion } from "./actor.ts";

export class PsionicsActiveEffect<
  out SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** Foundry writes to whatever a key names. Over a method or a group of fields, that would break the actor for good. */
  override get isSuppressed(): boolean {
    return super.isSuppressed || changesOf(this).some(({ key }) => faultOf(key, this.target) === "harmful");
  }
}

/** What is wrong with the key of a change to one of our actors. Keys outside `system` may be a module's. */
export function faultOf(key: string, actor: unknown): "harmful" | "idle" | null {
  if (!isPsion(actor)) return null;
  const [root = "", ...path] = key.split(".");
  const stored: unknown = actor.system._source;
  const isMistyped = !(root in actor._source) && (root in actor.system || root.startsWith("@") || path.length === 0);
  if (root !== "system") return isMistyped ? "idle" : null;
  if (path[0] === "books") return "harmful";

  let value = stored;
  for (const part of path) {
    if (typeof value !== "object" || value === null) return "harmful";
    if (!Object.hasOwn(value, part)) return isInUse(value === stored ? actor.system : value, part) ? "harmful" : "idle";
    value = Reflect.get(value, part);
  }
  return typeof value === "object" && value !== null ? "harmful" : null;
}

/** A number or a text of its own can only have come from an effect. */
function isInUse(holder: object, name: string): boolean {
  return name in Object.getPrototypeOf(holder) || typeof Reflect.get(holder, name) === "object";
}
