export type Source = Record<string, unknown>;

/**
 * One change of the data format, made to the `system` data of every Actor, Item and ChatMessage as it loads.
 * Foundry also passes partial updates and token deltas through it, so it converts only the keys that it finds, and
 * adds no defaults. An old key stays in the database beside the new one, so it never writes over a new key.
 */
export type Migration = (system: Source) => void;

/** In order: the first takes format 1 to format 2. */
export const MIGRATIONS: readonly Migration[] = [];

export const DATA_FORMAT = MIGRATIONS.length + 1;

export function migrate(system: Source, migrations = MIGRATIONS): Source {
  for (const migration of migrations) migration(system);
  return system;
}
