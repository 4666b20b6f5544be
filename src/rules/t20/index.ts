export { type Damage, damage, type Hit } from "./damage.ts";
export { type Gestalt, gestalt, type Link } from "./gestalt.ts";
export type { PriceLine } from "./price-parts.ts";
export { type Price, price } from "./price.ts";
export type { Rulings } from "./rulings.ts";
export { type TalentsGained, type TalentTesting, testTalents } from "./talent-tests.ts";
export type { Choices, Usage } from "./usage.ts";
export type { UsageKey } from "./usages.ts";
