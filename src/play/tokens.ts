import { freshLedger, type OwnedLedger, type StoredLedger, unpack } from "../rules/ledger/pack.ts";

/** What can be told of an unlinked token from its stored delta. Reading `token.actor` would build its actor. */

interface StoredSystem {
  readonly books?: Partial<StoredLedger>;
  readonly pool?: { readonly value?: number };
}

export function unlinkedTokens(
  scenes: readonly Scene.Implementation[] = game.scenes.contents,
): TokenDocument.Implementation[] {
  return scenes.flatMap(({ tokens }) => tokens.filter((token) => !token.actorLink));
}

export function actorUuidOf({ uuid, actorId }: TokenDocument.Implementation): string {
  return `${uuid}.Actor.${actorId}`;
}

/** Until it has, it follows its base actor's. */
export function hasOwnPool(token: TokenDocument.Implementation): boolean {
  return systemOf(token).pool?.value !== undefined;
}

export function storedLedgerOf(token: TokenDocument.Implementation): OwnedLedger {
  return unpack({ ...freshLedger(""), ...systemOf(token).books }, actorUuidOf(token), true);
}

/** Whether the delta holds any effects, be they its own or those of a token that it was copied from. */
export function storesEffects(token: TokenDocument.Implementation): boolean {
  return !!systemOf(token).books?.effects?.length;
}

function systemOf({ _source }: TokenDocument.Implementation): StoredSystem {
  return _source.delta?.system ?? {};
}
