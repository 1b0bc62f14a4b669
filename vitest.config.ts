import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    tags: [{ name: "slow", description: "Left to `npm run test:slow`" }],
    globalSetup: "tests/support/build.ts",
    maxWorkers: 2,
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
