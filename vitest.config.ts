import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

// No test leaves anything behind in a module, so files share a process and what it has loaded.
const inNode = { setupFiles: "tests/setup/seed.ts", testTimeout: MINUTE, isolate: false };

// Each tab runs its own copy of the code for a moment, so quick compilation matters more than quick code.
const BRIEF_RUNS = [
  "--always-sparkplug",
  "--no-lazy-feedback-allocation",
  "--no-flush-bytecode",
  // Optimise only what is very hot. Later versions of Node refuse this flag.
  ...(process.version.startsWith("v20.") ? ["--interrupt-budget=1000000"] : []),
  // Every core has a worker, so the collector gains nothing from threads.
  "--single-threaded-gc",
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
];

const headless = {
  ...inNode,
  globalSetup: "tests/support/headless/sources.ts",
  testTimeout: 2 * MINUTE,
  execArgv: BRIEF_RUNS,
};

const inChromium = {
  globalSetup: "tests/setup/chromium.ts",
  setupFiles: "tests/setup/browser.ts",
  // Playwright takes seconds to load.
  isolate: false,
  execArgv: BRIEF_RUNS,
  testTimeout: 2 * MINUTE,
  hookTimeout: 2 * MINUTE,
  expect: { poll: { timeout: 15_000 } },
};

const BROWSER = ["tests/browser/**/*.test.ts", "tests/foundry/**/*.test.ts"];
const FLOWS = ["tests/flows/**/*.test.ts"];
const STRESS = ["tests/stress/**/*.test.ts"];
/** An evening's clicks are counted on a real screen. `npm test` plays it there alone, and not headless as well. */
const EVENINGS = ["tests/flows/*/evening.test.ts"];

/** The longest files. Projects run in the order of their names, and at the end these would leave a core idle. */
const BUILD = ["tests/{checks,tools}/**/*.test.ts"];

/** Only `npm run stress` cuts the guards out, one by one. */
const GUARDS = ["tests/stress/guards.test.ts"];

const projectsFor = (mode: string) => [
  { test: { name: "browser", include: [...BROWSER, ...EVENINGS], ...inChromium } },
  { test: { name: "build", include: BUILD, ...inNode } },
  {
    test: {
      name: "flows",
      include: FLOWS,
      exclude: mode === "all" ? EVENINGS : [],
      ...(process.env.SCREEN ? inChromium : headless),
    },
  },
  {
    test: {
      name: "stress",
      include: STRESS,
      exclude: mode === "stress" ? [] : GUARDS,
      ...inNode,
      testTimeout: 60 * MINUTE,
    },
  },
  {
    test: {
      name: "unit",
      include: ["tests/**/*.test.ts"],
      exclude: [...BROWSER, ...BUILD, ...FLOWS, ...STRESS],
      ...inNode,
    },
  },
];

export default defineConfig(({ mode }) => {
  if (mode === "stress") process.env.STRESS_ACTIONS ??= "10000";
  if (mode !== "foundry") delete process.env.FOUNDRY_URL;
  if (mode === "foundry" && !process.env.FOUNDRY_URL) {
    throw new Error("Set FOUNDRY_URL to the address of your own Foundry. docs/first-run.md has the steps.");
  }
  // Vitest would leave one core free, which is half of a small machine.
  return { test: { projects: projectsFor(mode), maxWorkers: Math.min(availableParallelism(), 8) } };
});
