/** The format that this build stores. A world notes its own in the hidden setting `psionics.dataFormat`. */
export const DATA_FORMAT = 2;

export type Source = Record<string, unknown>;

/**
 * One change to a model's stored data. A model lists its own, oldest first:
 * `static override migrations = [...super.migrations, renamed(2, "notes", "biography")]`.
 */
export interface Migration {
  /** The data format that it leads to. */
  readonly to: number;
  /**
   * It has to be safe to repeat, and to convert only the keys that it finds and add no defaults, since it is also given
   * partial updates and token deltas.
   */
  convert(system: Source): void;
  /**
   * Runs only while the world is upgraded, and not at each load. This is for old data that looks like a user's own
   * choice, such as a list that lacks a row.
   */
  readonly once?: boolean;
}

/** The old key wins where both are present, since a token's delta is laid over a base actor that is migrated already. */
export function renamed(to: number, oldKey: string, newKey: string): Migration {
  return {
    to,
    convert(system) {
      if (!(oldKey in system)) return;
      system[newKey] = system[oldKey];
      delete system[oldKey];
    },
  };
}

export function migrate(system: Source, migrations: readonly Migration[]): Source {
  for (const migration of migrations) migration.convert(system);
  return system;
}

/** What to write in place of `system` in a world of an older format, or null where nothing can have changed. */
export function upgraded(system: Source, migrations: readonly Migration[], format: number): Source | null {
  const due = migrations.filter(({ to }) => to > format);
  const converted = migrate(structuredClone(system), due);
  // Foundry hands over data that it has migrated already, so the old keys in the database cannot be seen from here.
  const mayHoldOldKeys = due.some(({ once }) => !once);
  return mayHoldOldKeys || JSON.stringify(converted) !== JSON.stringify(system) ? converted : null;
}
