import { dotsFor } from "../tables.ts";
import { doubt, type Part, type Situation } from "./wishes.ts";

/** Checks the parts of an aim against each other. */
export function reconciled(parts: readonly Part[], situation: Situation): Part[] {
  for (const [index, part] of parts.entries()) {
    const rival = parts.slice(0, index).find((other) => contradict(other, part));
    if (rival) throw doubt("aimTwice", part, { other: rival.phrase });
  }
  return withSelfCounted(parts, situation);
}

/** Two amounts for one table, two results, or two places for the spare points. */
function contradict(one: Part, other: Part): boolean {
  if (one.kind === "need" && other.kind === "need") {
    const areStated = one.table === other.table && one.dots > 0 && other.dots > 0;
    return areStated && (one.dots !== other.dots || differ(one.amount, other.amount));
  }
  if (one.kind === "result" && other.kind === "result")
    return one.table !== other.table || differ(one.goal, other.goal);
  return one.kind === "spare" && other.kind === "spare" && differ(one.table, other.table);
}

/** Both were said, and are not the same. */
function differ<T>(one: T | undefined, other: T | undefined): boolean {
  return !!one && !!other && one !== other;
}

/** "Me and two others" are three targets. */
function withSelfCounted(parts: readonly Part[], situation: Situation): Part[] {
  const self = parts.find(({ kind }) => kind === "self");
  const targets = situation.tables.find(({ key }) => key === "targets");
  if (!self || !targets || !parts.some(headsOf)) return [...parts];
  return parts.flatMap((part): Part[] => {
    const heads = headsOf(part);
    if (part.kind !== "need" || !heads) return part === self ? [] : [part];
    const dots = dotsFor(targets, heads + 1, situation) ?? part.dots;
    return [{ ...part, dots, amount: heads + 1, phrase: `${self.phrase} + ${part.phrase}` }];
  });
}

function headsOf(part: Part): number | undefined {
  return part.kind === "need" && part.table === "targets" ? part.amount : undefined;
}
