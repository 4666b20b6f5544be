/** The only file that tells v13 from v14, which renamed roll modes to message modes. */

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
