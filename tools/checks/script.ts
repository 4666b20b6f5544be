import { parseSync, Visitor } from "vite";

export interface Script {
  /** Every identifier, and every word of every string. */
  readonly words: readonly string[];
  /** Every string. A template literal has `*` for each of its slots. */
  readonly strings: readonly string[];
  /** The calls of a plain function whose first argument is a string. */
  readonly calls: readonly { readonly name: string; readonly text: string }[];
  readonly imports: readonly string[];
}

export function readScript(source: string): Script {
  const { program, module, errors } = parseSync("script.ts", source);
  if (errors[0]) throw new Error(errors[0].message);
  const names: string[] = [];
  const strings = new Map<number, string>();
  const callees = new Map<number, string>();
  new Visitor({
    Identifier: ({ name }) => names.push(name),
    Literal: ({ start, value }) => strings.set(start, String(value)),
    TemplateLiteral: ({ start, quasis }) => strings.set(start, quasis.map(({ value }) => value.cooked).join("*")),
    CallExpression: ({ callee, arguments: [first] }) => {
      if (callee.type === "Identifier" && first?.type.endsWith("Literal")) callees.set(first.start, callee.name);
    },
  }).visit(program);
  return {
    words: [...names, ...[...strings.values()].flatMap((text) => text.match(/[\w-]+/g) ?? [])],
    strings: [...strings.values()],
    calls: [...callees].map(([start, name]) => ({ name, text: strings.get(start) ?? "" })),
    imports: [
      ...module.staticImports.map(({ moduleRequest }) => moduleRequest.value),
      ...module.dynamicImports.map(({ moduleRequest }) => source.slice(moduleRequest.start, moduleRequest.end)),
    ],
  };
}
