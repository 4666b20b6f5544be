/** Far above real play. They exist so that a slip of the finger is refused before it can stall a client. */
export const LIMITS = {
  targets: 50,
  dice: 100,
  /** Characters of a casting's intent, which its effects carry on their actors. */
  intent: 300,
  /** Any whole number: a score, a price, damage. */
  magnitude: 9999,
  /** Kilograms and days, which the T20 tables follow in tenfold steps. */
  quantity: 1e15,
  /** Entries that an actor's ledger keeps. */
  ledger: 100,
  /** The ledger, the running effects and the meters together, which keeps their one write under 16 kB. */
  ledgerBytes: 15_000,
} as const;
