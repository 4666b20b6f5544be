/** What Foundry would play or show in passing on this client, kept as lists for tests to read. */
export const recorded = {
  /** The id of each message whose sound was played. */
  sounds: [] as string[],
  /** The id of each message that was announced: by the pip on the chat tab, or by popping up while it is closed. */
  pips: [] as string[],
  scrollingTexts: [] as { text: string; x: number; y: number }[],
  /** The UUID of each unlinked token whose actor has been built. */
  builtActors: [] as string[],
  /** The formula of each roll that would have asked its roller for manual dice. */
  interactiveRolls: [] as string[],
};
