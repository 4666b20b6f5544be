/** Something that Foundry would refuse, or let pass with a silent loss. It is logged too, in case it is caught. */
export function violation(message: string): Error {
  const error = new Error(`Practice table: ${message}`);
  console.error(error);
  return error;
}

/** Names that the language and libraries ask of any object. */
const PROBES = ["then", "toJSON", "asymmetricMatch", "nodeType", "$$typeof"];

/** A namespace that throws on a name that it lacks. `optional` names may be absent, as a module's are. */
export function strict<T extends object>(name: string, target: T, optional: readonly string[] = []): T {
  return new Proxy(target, {
    get(_target, key) {
      if (typeof key === "symbol" || key in target || optional.includes(key) || PROBES.includes(key)) {
        return Reflect.get(target, key);
      }
      throw violation(`${name}.${key} is unknown in this version of Foundry, or unconfirmed.`);
    },
  });
}

/** Makes a tree of plain objects strict at every level. */
export function namespace<T extends object>(name: string, tree: T): T {
  const branches = Object.entries(tree).map(([key, value]) => [
    key,
    Object.getPrototypeOf(value ?? 0) === Object.prototype ? namespace(`${name}.${key}`, value) : value,
  ]);
  return strict(name, Object.fromEntries(branches));
}
