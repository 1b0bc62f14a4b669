import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    tags: [{ name: "slow", description: "Left to `npm run test:slow`" }],
    globalSetup: "tests/support/build.ts",
    maxWorkers: 2,
    // A poll waits for a page or its worker. The default of a second would test their speed.
    expect: { poll: { timeout: 30_000 } },
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
