import { SYSTEM } from "../../platform/system.ts";
import { DEFAULT_PRICES, type Prices } from "../../rules/trinity/experience.ts";

declare global {
  interface SettingConfig {
    "psionics.trinity-prices": Partial<Prices>;
  }
}

export function registerPrices(): void {
  game.settings.register(SYSTEM, "trinity-prices", { scope: "world", config: false, type: Object, default: {} });
}

export function pricesInForce(): Prices {
  return { ...DEFAULT_PRICES, ...game.settings.get(SYSTEM, "trinity-prices") };
}
