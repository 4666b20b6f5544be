import { draw, fragment } from "../parts/templates.ts";
import type { FieldOptions, Fields } from "./fields.ts";

interface HelperOptions {
  readonly hash: FieldOptions;
  readonly data: { readonly root: { readonly inputs: Fields } };
}

/**
 * `{{psionicsField "system.psi" kind="dots"}}` puts a field on a sheet. Its options are those of `Fields#of`.
 * Foundry's `formGroup` has no Play mode, and its number input cannot say what was wrong with an entry.
 */
export function registerFieldHelper(): void {
  // A path that `concat` has made is an object.
  Handlebars.registerHelper("psionicsField", (path: string | Handlebars.SafeString, { hash, data }: HelperOptions) => {
    return new Handlebars.SafeString(draw(fragment("sheet/field", data.root.inputs.of(path.toString(), hash))));
  });
}
