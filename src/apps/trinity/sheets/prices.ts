import { pricesInForce } from "../../../data/trinity/prices.ts";
import { t } from "../../../platform/i18n.ts";
import { SYSTEM } from "../../../platform/system.ts";
import { withEdits } from "../../../rules/edits.ts";
import { DEFAULT_PRICES, type Prices } from "../../../rules/trinity/experience.ts";
import { ask } from "../../dialog/form-dialog.ts";
import type { Control } from "../../parts/controls.ts";

const NAMES = Object.keys(DEFAULT_PRICES).filter((name): name is keyof Prices => name in DEFAULT_PRICES);

/** The GM's table of XP prices. A box that is left blank keeps the default. */
export async function editPrices(): Promise<void> {
  const controls = NAMES.map((name): Control => ({
    name,
    label: t(`Trinity.Prices.${name}`),
    kind: "number",
    placeholder: String(DEFAULT_PRICES[name]),
  }));
  const opened = { ...pricesInForce() };
  const prices = await ask({
    title: t("Trinity.Prices.title"),
    game: "trinity",
    width: 540,
    submit: { label: t("Trinity.Tables.save"), icon: "check" },
    start: Object.fromEntries(NAMES.map((name) => [name, String(opened[name])])),
    groups: () => [{ hint: t("Trinity.Prices.hint"), controls }],
    read: (input) => Object.fromEntries(NAMES.map((name) => [name, input.maybeWhole(name) ?? DEFAULT_PRICES[name]])),
  });
  if (prices) await game.settings.set(SYSTEM, "trinity-prices", withEdits(opened, prices, { ...pricesInForce() }));
}
