import type { Subtype } from "../../play/post.ts";
import type { PsionActor } from "../../documents/actor.ts";
import type { GameId } from "../../platform/system.ts";
import type { Target } from "../../rules/cards/record.ts";
import type { HarmKind } from "../../rules/contests/harm.ts";
import type { Check, DiceRules, Plan, Scored } from "../../rules/contests/roll.ts";
import type { Block } from "../cards/card-type.ts";
import type { FormGroup, Quote } from "../dialog/form.ts";
import type { Input } from "../dialog/input.ts";
import type { Control } from "../parts/controls.ts";

export interface Trait {
  readonly key: string;
  readonly label: string;
  /** No skill adds to it, as with Willpower or a save. */
  readonly standsAlone?: boolean;
}

export interface Skill {
  readonly key: string;
  readonly label: string;
  /** The trait that it is usually rolled with. */
  readonly trait: string;
}

/** Another kind of card that the GM's request can become, as Trinity's extended roll is. */
export interface Variant {
  readonly type: Extract<Subtype, `${string}Extended`>;
  readonly data: object;
  quote(plans: readonly Plan[], difficulty: number): Quote;
}

/** All that opposed rolls, the GM's requests and the GM's damage know of a game. `Own` is that game's actor. */
export interface Contests<Own extends PsionActor = PsionActor> {
  readonly game: GameId;
  readonly diceRules: DiceRules;
  /** Null for an actor who is gone, or of the other game. */
  find(uuid: string): Own | null;

  traits(): readonly Trait[];
  /** Those that anybody can try, and those that these actors have. */
  skills(actors: readonly Own[]): readonly Skill[];
  checkOf(trait: Trait, skill?: Skill): Check;
  /** What usually answers a check. */
  counter(check: Check): Check;
  /** What the roller may choose, such as a modifier. `plan` reads them, and has to cope with none being given. */
  controls(actor: Own, check: Check): readonly Control[];
  plan(actor: Own, check: Check, input: Input): Plan;
  readonly variant?: { group(): FormGroup; read(input: Input): Variant | null };

  readonly words: {
    labels(): Readonly<Record<"trait" | "skill" | "difficulty" | "bonus", string>>;
    /** What a request's difficulty starts as. */
    readonly usualDifficulty: string;
    /** "6 dice", "+4". */
    plan(plan: Plan): string;
    /** "3 successes", "17". */
    total(total: number): string;
    roll(roll: Scored): Pick<Block, "dice" | "sum">;
  };

  readonly harm: {
    readonly kinds: readonly HarmKind[];
    /** The game writes a pool of dice as "3d". */
    readonly hasPools?: boolean;
    facts(actor: Own): Target["facts"];
    /** The name of a type of damage, or of a figure that a kind lists. */
    name(term: string): string;
    ignoresArmour(): string;
  };
}
