import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

const inNode = { setupFiles: "tests/setup/seed.ts", testTimeout: MINUTE };

const inChromium = {
  globalSetup: "tests/setup/chromium.ts",
  fileParallelism: false,
  testTimeout: 2 * MINUTE,
  hookTimeout: 2 * MINUTE,
  expect: { poll: { timeout: 15_000 } },
};

// Each tab runs its own copy of the code for a moment: too short a time for the optimising compiler to pay.
const V8 = ["--always-sparkplug", "--no-flush-bytecode", "--max-semi-space-size=64"];

// Every test makes its own tabs, so files can share a process and what it has compiled.
const headless = {
  ...inNode,
  globalSetup: "tests/support/headless/sources.ts",
  isolate: false,
  execArgv: V8,
};

const BROWSER = ["tests/browser/**/*.test.ts", "tests/foundry/**/*.test.ts"];
const EVENINGS = ["tests/flows/*/evening.test.ts"];
const FLOWS = ["tests/flows/**/*.test.ts"];
const STRESS = ["tests/stress/**/*.test.ts"];

const projects = [
  { test: { name: "unit", include: ["tests/**/*.test.ts"], exclude: [...BROWSER, ...FLOWS, ...STRESS], ...inNode } },
  { test: { name: "flows", include: FLOWS, ...(process.env.SCREEN ? inChromium : headless) } },
  { test: { name: "browser", include: [...BROWSER, ...EVENINGS], ...inChromium, sequence: { groupOrder: 1 } } },
  { test: { name: "stress", include: STRESS, ...inChromium, testTimeout: 60 * MINUTE, sequence: { groupOrder: 2 } } },
];

export default defineConfig(({ mode }) => {
  if (mode === "stress") process.env.STRESS_ACTIONS ??= "10000";
  if (mode !== "foundry") delete process.env.FOUNDRY_URL;
  if (mode === "foundry" && !process.env.FOUNDRY_URL) {
    throw new Error("Set FOUNDRY_URL to the address of your own Foundry. docs/first-run.md has the steps.");
  }
  return { test: { projects } };
});
