import type { Manifest } from "../build/manifest.ts";

/** Each check gives one line for each fault that it finds. */

/** `files` are those of the release. Comparing names catches a wrong case, which only a Linux host would notice. */
export function checkPaths(manifest: Manifest, files: readonly string[]): string[] {
  const paths = [
    manifest.license,
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }) => src),
    ...manifest.languages.map(({ path }) => path),
    ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
  ];
  return [
    ...paths.filter((path) => !files.includes(path)).map((path) => `The manifest needs ${path}, which is not shipped.`),
    ...("maximum" in manifest.compatibility ? ["compatibility.maximum locks newer versions of Foundry out."] : []),
  ];
}

/** Every address under the system's own folder that `text` spells out in full. */
export function checkAddresses(text: string, files: readonly string[]): string[] {
  const paths = [...text.matchAll(/systems\/psionics\/([\w/.-]+\.\w+)/g)].map(([, path = ""]) => path);
  return [...new Set(paths)].filter((path) => !files.includes(path)).map((path) => `${path} is used but not shipped.`);
}

/** Each list holds names such as "Actor.t20Character", and all of them have to be the same. */
export function checkAgreement(lists: Readonly<Record<string, readonly string[]>>): string[] {
  return [...new Set(Object.values(lists).flat())].flatMap((name) =>
    Object.entries(lists)
      .filter(([, names]) => !names.includes(name))
      .map(([place]) => `${name} is missing from ${place}.`),
  );
}
