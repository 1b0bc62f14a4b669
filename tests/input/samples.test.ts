import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Lexicon } from "../../src/game/lexicon.ts";
import { decodeText } from "../../src/input/decode.ts";
import { readGames } from "../../src/input/games.ts";
import { hasShared, SHARED } from "../shared.ts";
import { read } from "./read.ts";

const names = (folder: string): string[] => readdirSync(join(SHARED, "inputs", folder));
const bytes = (folder: string, name: string): Buffer =>
  readFileSync(join(SHARED, "inputs", folder, name));

describe.skipIf(!hasShared)(
  "the samples in ../shared/inputs (skipped where that is absent)",
  () => {
    test("every list holds the words of the clean one", () => {
      const clean = bytes("lists", "clean.txt").toString().trim().split("\n");
      for (const name of names("lists")) {
        expect(read(bytes("lists", name), { name }).words, name).toEqual(clean);
        expect(read(bytes("lists", name)).words, `${name}, unnamed`).toEqual(clean);
      }
    });

    test("every history holds the same game", () => {
      const lexicon = new Lexicon({ answers: ["watch"] });
      for (const name of names("games")) {
        const text = decodeText(bytes("games", name), name);
        const { games, leftOut } = readGames(text, { name, lexicon, maxGuesses: 6 });
        const isBare = name.startsWith("grid-");
        expect(leftOut, name).toEqual([]);
        expect(games, name).toMatchObject([
          {
            guesses: isBare ? null : ["crane", "moist", "hable", "patch", "watch"],
            patterns: /^grid-|^annotated/.test(name)
              ? ["YBYBB", "BBBBY", "YGBBB", "BGGGG", "GGGGG"]
              : null,
            answer: isBare ? null : "watch",
            hard: false,
          },
        ]);
      }
    });
  },
);
