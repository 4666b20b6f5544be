import Handlebars from "handlebars";

/** The helpers that both v13 and v14 provide, beside Handlebars' own, and the one that this system adds. */
const HELPERS =
  `and checked concat disabled editor eq formField formGroup formInput gt gte ifThen localize lt lte ne not
  numberFormat numberInput object or psionicsField psionicsHue radioBoxes selectOptions timeSince`.split(/\s+/);

const BAD_MARKUP = [
  [/<form\b/, "a window is a form already, and a browser drops a nested one"],
  [/<(?=[^<]*\sdata-tab=)(?![^<]*\sdata-group=)/, "a tab needs data-group beside data-tab"],
  [/\{\{~?[{&](?!html\})/, "only enriched `html` may be drawn unescaped"],
  [/=\{\{/, "an attribute needs quotes, or a name with a space breaks out of it"],
] as const;

/** `templates` holds each source under its path below `templates/`. */
export function checkTemplates(templates: Readonly<Record<string, string>>): string[] {
  const partials = Object.keys(templates).map((path) => `psionics/${path.replace(/\.hbs$/, "")}`);
  const knownHelpers = Object.fromEntries(HELPERS.map((name) => [name, true]));
  return Object.entries(templates).flatMap(([path, source]) => {
    try {
      Handlebars.precompile(source, { knownHelpers, knownHelpersOnly: true });
    } catch (error) {
      return `${path}: ${String(error)}`;
    }
    const inline = [...source.matchAll(/\{\{~?#\*inline "([^"]+)"/g)].map(([, name]) => name);
    const unknown = [...source.matchAll(/\{\{~?#?>\s*"?([\w/.-]+)/g)]
      .filter(([, name = ""]) => !partials.includes(name) && !inline.includes(name))
      .map(([, name]) => `${path}: there is no partial ${name}.`);
    return [...unknown, ...BAD_MARKUP.filter(([pattern]) => pattern.test(source)).map(([, why]) => `${path}: ${why}.`)];
  });
}
