import { SYSTEM, template } from "../../platform/system.ts";

/** A template with its context, for a slot in a shared template. */
export interface Fragment {
  readonly partial: string;
  readonly context: object;
}

const compiled = new Map<string, Handlebars.TemplateDelegate>();
let loading: Promise<void> | undefined;

/** `name` is the template's path under `templates/`, such as "trinity/allocator". */
export function fragment(name: string, context: object): Fragment {
  return { partial: `${SYSTEM}/${name}`, context };
}

/** Makes every template a partial, as `{{> psionics/shared/button}}`. Await it before drawing anything. */
export function templatesLoaded(): Promise<void> {
  return (loading ??= load());
}

/** Draws at once, so that two drawings of one card cannot overtake each other. */
export function draw({ partial, context }: Fragment): string {
  const delegate = compiled.get(partial);
  if (!delegate) throw new Error(`The template ${partial} is not loaded`);
  return delegate(context, { allowProtoPropertiesByDefault: true }).trim();
}

async function load(): Promise<void> {
  const names = TEMPLATE_PATHS.map((path) => path.replace(/\.hbs$/, ""));
  const partials = Object.fromEntries(names.map((name) => [`${SYSTEM}/${name}`, template(name)]));
  const delegates = await foundry.applications.handlebars.loadTemplates(partials);
  delegates.forEach((delegate, index) => compiled.set(`${SYSTEM}/${names[index]}`, delegate));
}
