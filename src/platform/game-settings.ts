import { RulesError } from "../rules/errors.ts";
import { explain, key, t } from "./i18n.ts";
import type { LangKey } from "./language.ts";
import { type GameId, SYSTEM } from "./system.ts";

type Value = string | number | boolean;

/** What Foundry needs to know of a setting, beyond its default and its words. */
interface Details {
  readonly choices?: Readonly<Record<string, string>>;
  readonly range?: { readonly min: number; readonly max: number; readonly step: number };
  readonly requiresReload?: boolean;
}

interface Declaration<Values> {
  readonly defaults: Values;
  readonly details: { readonly [Name in keyof Values]?: Details };
  readonly words: (name: keyof Values & string, part: "name" | "hint") => LangKey;
}

interface Reactions {
  readonly onChange?: () => void;
  /** Throws a RulesError for typed text that must not be stored. */
  readonly check?: (text: string) => unknown;
}

interface GameSettings<Values> {
  /** Call at Foundry's `init`. */
  readonly register: (reactions?: { readonly [Name in keyof Values]?: Reactions }) => void;
  readonly get: <Name extends keyof Values & string>(name: Name) => Values[Name];
  readonly all: () => Values;
}

/** Foundry's types check a setting against one literal key, and these keys are built from the game's id. */
interface UncheckedSettings {
  register(scope: string, name: string, config: object): void;
  get(scope: string, name: string): unknown;
}

/** A game's world settings. Each is stored as `psionics.<game>-<name>`, with the type of its default. */
export function gameSettings<Values extends Record<keyof Values, Value>>(
  id: GameId,
  { defaults, details, words }: Declaration<Values>,
): GameSettings<Values> {
  const names = Object.keys(defaults).filter((name): name is keyof Values & string => name in defaults);
  const store = (): UncheckedSettings => game.settings;
  // Foundry returns what `register` declared: a value of the default's type, from among the choices.
  const get: GameSettings<Values>["get"] = (name) => store().get(SYSTEM, `${id}-${name}`) as Values[typeof name];
  return {
    get,
    all: () => ({ ...defaults, ...Object.fromEntries(names.map((name) => [name, get(name)])) }),
    register(reactions = {}) {
      for (const name of names) {
        const { onChange, check } = reactions[name] ?? {};
        store().register(SYSTEM, `${id}-${name}`, {
          name: key(words(name, "name")),
          hint: key(words(name, "hint")),
          scope: "world",
          config: true,
          type: fieldFor(defaults[name], details[name] ?? {}, validator(words(name, "name"), check)),
          default: defaults[name],
          onChange,
          ...details[name],
        });
      }
    },
  };
}

export function choices<Choice extends string>(values: readonly Choice[], words: (value: Choice) => LangKey): Details {
  return { choices: Object.fromEntries(values.map((value) => [value, key(words(value))])) };
}

/** Foundry stores whatever it is given, unless the setting's type is a field. */
function fieldFor(initial: Value, { choices: allowed, range }: Details, validate: (text: unknown) => void): object {
  const { BooleanField, NumberField, StringField } = foundry.data.fields;
  const given = { required: true, nullable: false } as const;
  if (typeof initial === "boolean") return new BooleanField({ initial });
  if (typeof initial === "number") return new NumberField({ ...given, ...range, initial });
  // Foundry does not pass a blank to `validate`.
  return new StringField({
    ...given,
    initial,
    blank: initial === "",
    ...(allowed ? { choices: allowed } : { validate }),
  });
}

/** Foundry shows the message of what a field throws, and does not say which setting it was. */
function validator(label: LangKey, check: Reactions["check"]): (text: unknown) => void {
  return (text) => {
    try {
      check?.(String(text));
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      throw new Error(t("Settings.refused", { name: t(label), reason: explain(error) }), { cause: error });
    }
  };
}
