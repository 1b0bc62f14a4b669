import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Speller } from "../../game/speller.ts";

export const SpellerContext = createContext<Speller>(null!);

export function useSpeller(): Speller {
  return useContext(SpellerContext);
}
