import { typedChange } from "../platform/generation.ts";
import { SYSTEM } from "../platform/system.ts";
import { readChange, type TypedChange } from "../rules/active-effects.ts";
import { isPsion, type PsionActor } from "./actor.ts";

/** The new values, by key. */
type Applied = Record<string, unknown>;

/**
 * Foundry writes any value to whatever a key names, be it a method, and the actor would then never open again. So the
 * model makes the changes that it lists, Foundry makes those that cannot reach the system, and the rest are dropped.
 */
export class PsionicsActiveEffect<
  out SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  override get isSuppressed(): boolean {
    return super.isSuppressed || isUnworn(this.parent);
  }

  /** What v13 calls for each change. */
  override apply(actor: Actor.Implementation, change: ActiveEffect.ChangeData): Applied {
    return applyTo(actor, change, () => super.apply(actor, change));
  }

  /** What v14 calls instead, for a token too. */
  static applyChange(target: unknown, change: object, options?: object): Applied {
    // @ts-expect-error The type definitions are those of v13, which has no applyChange.
    return applyTo(target, change, () => super.applyChange(target, change, options));
  }
}

/** Armour or an enhancer that has been taken off does nothing, and neither do its effects. */
export function isUnworn(holder: unknown): boolean {
  return holder instanceof Item && Reflect.get(holder.system, "equipped") === false;
}

/** Whether a change is Foundry's to make: a new name or image, or a key of some module's own. */
export function isForFoundry({ key, type, value }: TypedChange, actor: PsionActor): boolean {
  if (key === "name" || key === "img") return ["add", "override"].includes(type) && value.trim() !== "";
  const parts = key.split(".");
  const [root = "", scope = "", flag] = parts;
  if (!scope || !parts.every((part) => /^[^\s@_]/.test(part) && !(part in Object.prototype))) return false;
  if (root === "flags") return !!flag && scope !== SYSTEM && scope !== "core";
  // A key of ours that has lost its "system." is no module's.
  const ours = ["system", ...Object.keys(actor.system.effectKeys).map((path) => path.split(".")[0])];
  return !(root in actor) && !(root in actor.system) && !ours.includes(root.toLowerCase());
}

function applyTo(target: unknown, data: object, byFoundry: () => Applied): Applied {
  if (!isPsion(target)) return byFoundry();
  const typed = typedChange(data);
  const change = readChange(typed, target.system.effectKeys);
  if (typeof change === "object") return target.system.applyChange(change);
  try {
    return isForFoundry(typed, target) ? byFoundry() : {};
  } catch {
    // A key that leads through a number, say. The changes after it must still be made.
    return {};
  }
}
