import fc from "fast-check";

// The same cases every run. To explore others: SEED=7 npm test
fc.configureGlobal({ seed: Number(process.env.SEED ?? 23) });
