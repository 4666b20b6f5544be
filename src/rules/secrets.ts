/**
 * Who may know of something, from the widest audience to the narrowest. "party" is everybody where the actor is a
 * player's, since the players roll in the open, and otherwise the same as "owners".
 */
export const AUDIENCES = ["all", "party", "owners", "gm"] as const;
export type Audience = (typeof AUDIENCES)[number];

/** Stored with steps, effects and ledger entries, so that they stay secret when their card is gone. */
export interface Secrecy {
  readonly audience: Audience;
  /** The UUID of the actor whose owners are meant. Blank for the actor that it is stored on. */
  readonly secretOf: string;
  /** An answer that a player rolled for their own eyes. Never stored, so a GM still sees what it does to actors. */
  readonly isSelfRoll?: boolean;
}

export const EVERYONE: Secrecy = { audience: "all", secretOf: "" };
export const GM_ONLY: Secrecy = { audience: "gm", secretOf: "" };

export function ownersOf(actor: string): Secrecy {
  return { audience: "owners", secretOf: actor };
}

export function partyOf(actor: string): Secrecy {
  return { audience: "party", secretOf: actor };
}

/** A stored secrecy that leaves its actor blank means `holder`, the actor that it is stored on. */
export function heldBy(holder: string, { audience, secretOf, isSelfRoll = false }: Secrecy): Secrecy {
  return { audience, secretOf: secretOf || holder, isSelfRoll };
}

/** Those who are in every one of the audiences. Only a GM is sure to be among the owners of two different actors. */
export function narrowest(holder: string, ...all: readonly Secrecy[]): Secrecy {
  const kept = all.filter(({ audience }) => audience !== "all");
  const audience = AUDIENCES.findLast((each) => kept.some((secrecy) => secrecy.audience === each));
  if (!audience) return EVERYONE;
  const [actor = "", ...others] = new Set(kept.map(({ secretOf }) => secretOf || holder));
  return audience === "gm" || others.length > 0 ? GM_ONLY : { audience, secretOf: actor === holder ? "" : actor };
}

/** One user, as far as secrets go. */
export interface Viewer {
  readonly isGm: boolean;
  /** Whether they may see an actor's numbers. */
  knows(actor: string): boolean;
  isPlayers(actor: string): boolean;
}

/** `holder` is the actor that the secret is stored on, if any. */
export function admits({ audience, secretOf, isSelfRoll }: Secrecy, viewer: Viewer, holder = ""): boolean {
  if (viewer.isGm) return !isSelfRoll;
  if (audience === "all") return true;
  const actor = secretOf || holder;
  return audience !== "gm" && (viewer.knows(actor) || (audience === "party" && viewer.isPlayers(actor)));
}

/** A list admits those who are in any of its audiences. */
type Condition = Secrecy | readonly Secrecy[];

/** A value that can be read only through `disclose`, so that no view can show it by mistake. */
export class Secret<Value> {
  readonly #value: Value;
  readonly #conditions: readonly Condition[];

  constructor(value: Value, conditions: readonly Condition[]) {
    this.#value = value;
    this.#conditions = conditions;
  }

  openTo(viewer: Viewer): Value | null {
    const isMet = (condition: Condition): boolean => [condition].flat().some((secrecy) => admits(secrecy, viewer));
    return this.#conditions.every(isMet) ? this.#value : null;
  }
}

/** Keeps a value for those who meet every condition. */
export function secret<Value>(value: Value, ...conditions: readonly Condition[]): Secret<Value> {
  return new Secret(value, conditions);
}

/** Plain data as one user may see it: each secret has become its value, or null. */
export type Seen<Tree> =
  Tree extends Secret<infer Value>
    ? Seen<Value> | null
    : Tree extends object
      ? { readonly [Key in keyof Tree]: Seen<Tree[Key]> }
      : Tree;

/** The one gate for secrets. It walks lists and plain objects, so a Map or a class may not hold one. */
export function disclose<Tree>(tree: Tree, viewer: Viewer): Seen<Tree>;
export function disclose(tree: unknown, viewer: Viewer): unknown {
  if (tree instanceof Secret) return disclose(tree.openTo(viewer), viewer);
  if (Array.isArray(tree)) return tree.map((each: unknown) => disclose(each, viewer));
  if (typeof tree !== "object" || tree === null) return tree;
  return Object.fromEntries(Object.entries(tree).map(([key, value]) => [key, disclose(value, viewer)]));
}
