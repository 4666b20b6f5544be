import type { TypedChange } from "../rules/active-effects.ts";

/** The only file that tells v13 from v14, which renamed roll modes to message modes and reshaped Active Effects. */

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

const V13_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

/** The mode chosen beside the chat log. v14's "in character" is public. */
export function currentRollMode(): RollMode {
  const isV14 = game.release.generation >= 14;
  const chosen = game.settings.get("core", isV14 ? "messageMode" : "rollMode");
  return ROLL_MODES.find((mode) => chosen === (isV14 ? mode : V13_MODES[mode])) ?? "public";
}

export interface Privacy {
  readonly whisper: string[];
  readonly blind: boolean;
}

/** Who a message in this mode goes to, as Foundry itself decides it. */
export function privacyOf(mode: RollMode): Privacy {
  const data = { whisper: [], blind: false };
  if (game.release.generation >= 14) {
    // @ts-expect-error The type definitions are those of v13, which has no applyMode.
    ChatMessage.applyMode(data, mode);
  } else {
    ChatMessage.applyRollMode(data, V13_MODES[mode]);
  }
  return data;
}

/** In the order of v13's numbered modes. v14 names them. */
const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** v14 has moved an Active Effect's changes into its `system`. */
export function changesOf(effect: object): TypedChange[] {
  const changes = foundry.utils.getProperty(effect, game.release.generation >= 14 ? "system.changes" : "changes");
  return Array.isArray(changes) ? changes.map(typedChange) : [];
}

/** v14 hands such a change to the actor's tokens, and never to the actor. */
export function changesToken(key: string): boolean {
  return game.release.generation >= 14 && key.startsWith("token.");
}

/** On v14 a value is any JSON, and reading `mode` warns. */
export function typedChange(change: object): TypedChange {
  const textAt = (name: string): string => {
    const value: unknown = Reflect.get(change, name) ?? "";
    return typeof value === "string" ? value : JSON.stringify(value);
  };
  const type = game.release.generation >= 14 ? textAt("type") : CHANGE_TYPES[Number(textAt("mode"))];
  return { key: textAt("key"), type: type ?? "custom", value: textAt("value") };
}
