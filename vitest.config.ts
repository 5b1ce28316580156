import { defineConfig } from 'vitest/config';

// These hold no globals and mock nothing, so they can share loaded, warmed-up modules.
const pure = ['src/{engine,formats,library}/**/*.test.ts', '{bench,experiences}/**/*.test.ts'];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    // A guard against hangs, not a measure of speed.
    testTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'pure', include: pure, isolate: false } },
      {
        extends: true,
        test: { name: 'rest', include: ['{src,assets,markers}/**/*.test.ts'], exclude: pure },
      },
    ],
  },
});
