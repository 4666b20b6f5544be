import type { Schema } from "./fields.ts";
import { migrate, type Migration, type Source } from "./migrations.ts";

/**
 * The root of every model. A subclass states its fields twice in two lines, once for Foundry and once for the compiler:
 * `static defineSchema() { return { ...super.defineSchema(), ...schema() }; }` and `interface Sub extends DataOf<typeof schema> {}`.
 * It declares its `parent` too. As a type argument here, a document's type would depend on itself.
 */
export abstract class Model extends foundry.abstract.TypeDataModel<
  Record<never, never>,
  foundry.abstract.Document.Any
> {
  static migrations: readonly Migration[] = [];

  static override defineSchema(): Schema {
    return {};
  }

  static override migrateData(source: Source): Source {
    const atEachLoad = this.migrations.filter(({ once }) => !once);
    return super.migrateData(migrate(source, atEachLoad));
  }

  /** Throws a RulesError when a value typed on a sheet breaks a rule that its field cannot state. */
  checkInput(_path: string, _value: unknown): void {}

  /** What a text means in a box that takes more than a plain number, such as "150 lb". Undefined for the others. */
  readInput(_path: string, _text: string): number | undefined {
    return undefined;
  }

  /** What else is stored when this path is typed into, by path. */
  storedWith(_path: string, _text: string): object {
    return {};
  }

  /** The name of each number that advancement pays for, and of XP itself, by path. An Item's own rating comes first. */
  get priced(): Readonly<Record<string, string>> {
    return {};
  }

  /** The sums, such as money, in which "+50" is a change. Each is given with its value, by path. */
  get totals(): Readonly<Record<string, number>> {
    return {};
  }
}
