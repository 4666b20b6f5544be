import { t } from "../../platform/i18n.ts";
import { RulesError } from "../../rules/errors.ts";
import { ask } from "../dialog/form-dialog.ts";
import type { Input } from "../dialog/input.ts";
import type { Control, Option } from "../parts/controls.ts";

/** For what a group adds to a game's own lists: an Aptitude, a Talent, a Discipline. Its name is its key. */

const LONGEST = 40;

/** Resolves the key, which is that of a known one where the name is taken already. */
export function askOwnName(title: string, hint: string, known: readonly Option[], name = ""): Promise<string | null> {
  return ask({
    title,
    submit: { label: t("Sheet.add"), icon: "plus" },
    start: { name },
    groups: () => [{ controls: [nameControl(hint)] }],
    read: (input) => knownAs(readName(input), known) ?? readName(input),
  });
}

export function nameControl(hint = ""): Control {
  return { name: "name", label: t("Sheet.name"), kind: "text", look: "wide", hint };
}

export function readName(input: Input): string {
  // A bar separates the Talent from the name in a Discipline's key.
  const name = input
    .text("name")
    .replace(/[\s|]+/g, " ")
    .trim();
  if (name === "") throw new RulesError("name", "blank");
  if (name.length > LONGEST) throw new RulesError("name", "textTooLong", { max: LONGEST });
  return name;
}

export function knownAs(name: string, known: readonly Option[]): string | undefined {
  return known.find(({ label }) => label.toLowerCase() === name.toLowerCase())?.value.toString();
}

/** The Items of the world and of its actors, among which a group's own additions are found. */
export function worldItems(): Item.Implementation[] {
  return [...game.items, ...game.actors.filter(({ visible }) => visible).flatMap(({ items }) => items.contents)];
}
