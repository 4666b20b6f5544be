/** Foundry's CONST.TOKEN_DISPOSITIONS and TOKEN_DISPLAY_MODES, spelt out because the build has no Foundry. */
const [FRIENDLY, HOSTILE, SHOWN_TO_OWNERS] = [1, -1, 40] as const;

interface TokenDefaults {
  readonly disposition: typeof FRIENDLY | typeof HOSTILE;
  readonly displayBars: typeof SHOWN_TO_OWNERS;
  readonly sight: { readonly enabled: boolean };
  readonly bar2: { readonly attribute: string };
}

/** Left to Foundry, a character's token is hostile, hides its bars, and is blind: its player would see a black map. */
export function tokenDefaults(actorType: string): TokenDefaults {
  const isCharacter = actorType.endsWith("Character");
  return {
    disposition: isCharacter ? FRIENDLY : HOSTILE,
    displayBars: SHOWN_TO_OWNERS,
    sight: { enabled: isCharacter },
    bar2: { attribute: actorType.startsWith("t20") ? "stamina" : "healthLevels" },
  };
}
