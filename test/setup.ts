import fc from "fast-check";

// The same cases every run. To explore others: SEED=7 npm test
fc.configureGlobal({ seed: Number(process.env.SEED ?? 23) });

// Node reads these certificates at every start, and the tests start hundreds of processes that need none.
delete process.env.NODE_EXTRA_CA_CERTS;
