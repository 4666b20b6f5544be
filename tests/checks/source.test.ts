import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../tools/files.ts";
import { scratch } from "../setup/scratch.ts";

function run(tool, ...args) {
  const options = { cwd: ROOT, encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [join("node_modules", tool), ...args], options);
  return { status, output: stdout + stderr };
}

describe("the lint rules", () => {
  const lint = (path) => run("oxlint/bin/oxlint", "--config", ".oxlintrc.json", "--format", "unix", path);

  test("pass the source", () => {
    const { status, output } = lint("src");
    expect(status, output).toBe(0);
  });

  const FAULTS = [
    ["a global that v14 removed", "play", "export const id = randomID();", "no-undef"],
    ["a deprecated global", "apps", "void renderTemplate();", "no-undef"],
    ["a global that v13 lacks", "apps", "_loc();", "no-undef"],
    ["jQuery", "apps", "$();", "no-undef"],
    ["a method that v13 lacks", "play", "ChatMessage.applyMode();", "no-restricted-properties"],
    ["a class field that wipes a stored value", "data", "export class A extends B { psi!: number }", "model-fields"],
    ["a model that writes", "data", "void this.parent.update({});", "no-writes"],
    ["a model that needs the canvas", "data", "export const { grid } = canvas;", "no-restricted-globals"],
    ["a skipped super", "documents", "export class A extends Actor { prepareBaseData() {} }", "calls-super"],
    ["a field that v14 made a getter", "apps", "export class A extends B { parent = 1 }", "application-getters"],
    ["a write to such a getter", "apps", "export class A extends B { a() { this.state = 1 } }", "application-getters"],
    ["what plain HTTP lacks", "play", "crypto.randomUUID();", "no-restricted-properties"],
    ["dice in the rules", "rules", "Math.random();", "no-restricted-properties"],
    ["a clock in the rules", "rules", "Date.now();", "no-restricted-globals"],
    ["an import from a higher layer", "rules", `import "../platform/i18n.ts";`, "layers"],
    ["a shared file that knows a game", "play", `import "../rules/t20/price.ts";`, "layers"],
  ];

  test("fail on each of the faults that they are for", () => {
    const files = FAULTS.map(([, layer, source], index) => [`src/${layer}/fault-${index}.ts`, source]);
    const { status, output } = lint(scratch(Object.fromEntries(files)));
    expect(status).toBe(1);
    for (const [index, [fault, , , rule]] of FAULTS.entries())
      expect.soft(output, fault).toMatch(new RegExp(`fault-${index}\\.ts:.*Error/.*${rule}`));
  });
});

// The build compiles the real rules with this configuration, and stops if they fail.
test.each(["game.user", "foundry.utils", "document.body", "process.env"])("the rules cannot reach %s", (name) => {
  const config = { extends: join(ROOT, "tsconfig.rules.json"), compilerOptions: { rootDir: "." }, include: ["."] };
  const folder = scratch({ "tsconfig.json": JSON.stringify(config), "fault.ts": `export const leak = ${name};` });
  const { status, output } = run("typescript/bin/tsc", "--noEmit", "-p", folder);
  expect(output).toContain(`Cannot find name '${name.split(".")[0]}'`);
  expect(status).not.toBe(0);
});

test("a misspelt field in a card, a reply, an update or a new Item does not compile", () => {
  const writes = [
    ['postCard(actor, { type: "t20Check", title: "", data: { FIELD: 2 } })', "bonus"],
    ['((data) => postCard(actor, { type: "t20Check", title: "", data }))({ dice: [1], FIELD: 2 })', "bonus"],
    ['answerCard(card, { name: "", actor: "", type: "trinityResistance", data: { FIELD: [7] } })', "dice"],
    ['postCard(actor, { type: "FIELD", title: "" })', "t20Check"],
    ['edit(actor, { "system.mind.FIELD": "" })', "mood"],
    ['edit(actor, { "system.mind": { FIELD: "" } })', "mood"],
    ['addItems(actor, [{ name: "", type: "trinityMode", system: { FIELD: 1 } }])', "score"],
  ];
  const header = `import { addItems, edit } from "${ROOT}/src/documents/edits.ts";
    import { answerCard, postCard } from "${ROOT}/src/play/post.ts";
    declare const actor: import("${ROOT}/src/documents/actor.ts").PsionActor;
    declare const card: import("${ROOT}/src/play/card.ts").Card;`.replaceAll("\n", "");
  const lines = (typo: string) => writes.map(([write, field]) => `void ${write.replace("FIELD", field + typo)};`);
  const config = {
    extends: join(ROOT, "tsconfig.json"),
    compilerOptions: { types: [join(ROOT, "node_modules/@league-of-foundry-developers/foundry-vtt-types")] },
    include: [".", join(ROOT, "src/types")],
  };
  const source = [header, ...lines(""), ...lines("z")].join("\n");
  const folder = scratch({ "tsconfig.json": JSON.stringify(config), "fault.mts": source });

  const { output } = run("typescript/bin/tsc", "--noEmit", "-p", folder);
  const faulty = new Set([...output.matchAll(/fault\.mts\((\d+),\d+\): error/g)].map(([, line]) => Number(line)));
  expect([...faulty], output).toEqual(writes.map((_, index) => 2 + writes.length + index));
}, 180_000);
