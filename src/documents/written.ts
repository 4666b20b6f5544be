import type { Model } from "../data/model.ts";

/** What may be written to a document, worked out from its model, so that a misspelt field does not compile. */

/** A value as it is handed to Foundry, which fills in whatever is left out. */
export type Written<Value> = Value extends readonly (infer Element)[]
  ? readonly Written<Element>[]
  : Value extends object
    ? { readonly [Key in keyof Value]?: Written<Value[Key]> | undefined }
    : Value;

/** The compiler looks for unknown keys only in an object that is written in place. This finds them in any. */
export type Exactly<Given, Wanted> = Given & Wanted & { readonly [Key in Exclude<keyof Given, keyof Wanted>]?: never };

type Documented = keyof DataModels;

export type SubtypeOf<Name extends Documented> = keyof DataModels[Name] & string;

/** The `system` of a new document of one subtype. */
export type SystemData<
  Name extends Documented,
  Subtype extends SubtypeOf<Name>,
> = DataModels[Name][Subtype] extends abstract new (...args: never) => infer System
  ? Written<Omit<System, keyof Model>>
  : never;

/** What lies at a dotted path, or `never` where nothing does. */
export type ValueAt<Tree, Path extends string> = Path extends `${infer Key extends keyof Tree & string}.${infer Rest}`
  ? ValueAt<NonNullable<Tree[Key]>, Rest>
  : Path extends keyof Tree
    ? Tree[Path]
    : never;
