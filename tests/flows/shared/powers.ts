import { press } from "../../support/steps.ts";
import type { User } from "../../support/table.ts";

/** Casts with no dialog and the best of dice, and pays where the card waits for that. */
export async function cast(user: User, actor: string, power: string, choices: object = {}) {
  const isTrinity = await user.run(() => game.settings.get("psionics", "game") === "trinity");
  await user.loadDice(isTrinity ? Array(12).fill(10) : [20]);
  await user.usePower(power, choices, actor);
  if (isTrinity) await press(user, user.card(), /^Pay \d/);
}

/** What the token shows. */
export function iconsOn(user: User, actor: string): Promise<string[]> {
  return user.run((name) => actorNamed(name).effects.map(({ name }) => name), actor);
}

export async function openPanel(gm: User) {
  await gm.page.keyboard.press("Shift+P");
  return gm.window("GM panel");
}
