export type Source = Record<string, unknown>;

/**
 * One change of the data format, made to the `system` data of every Actor, Item and ChatMessage as it loads.
 * Foundry also passes partial updates and token deltas through it, and passes the same data again and again.
 * So it converts only the keys that it finds, removes the old ones, and adds no defaults.
 */
export type Migration = (system: Source) => void;

/** In order: the first takes format 1 to format 2. */
export const MIGRATIONS: readonly Migration[] = [];

export const DATA_FORMAT = MIGRATIONS.length + 1;

export function migrate(system: Source, migrations = MIGRATIONS): Source {
  for (const migration of migrations) migration(system);
  return system;
}
