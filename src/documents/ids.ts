/** The same document id on every client, so that two of them cannot both create one thing. */
export function idFor(key: string): string {
  let hash = 0n;
  for (const character of key) hash = BigInt.asUintN(64, hash * 1_000_003n + BigInt(character.charCodeAt(0)));
  return `psi${hash.toString(36).padStart(13, "0")}`;
}
