import fc from "fast-check";

// A run that fails has to fail again. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
