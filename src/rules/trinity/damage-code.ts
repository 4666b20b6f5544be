import type { DamageType } from "./result-tables.ts";

const CODE = /^(str(?:ength)? ?\+ ?)?(\d{1,3}) ?(?:d10|d)? ?(b|bashing|l|lethal)?$/i;

export interface DamageCode {
  readonly damage: number;
  readonly damageType?: DamageType;
  readonly addsStrength?: boolean;
}

/** A weapon's damage as the books print it: "4L", "5d10 L", "Str + 2 B". It holds only what the text says. */
export function readDamageCode(text: string): DamageCode | null {
  const [, strength, damage, type] = CODE.exec(text.trim()) ?? [];
  if (!damage) return null;
  return {
    damage: Number(damage),
    ...(type && { damageType: /^b/i.test(type) ? "bashing" : "lethal" }),
    ...(strength && { addsStrength: true }),
  };
}
