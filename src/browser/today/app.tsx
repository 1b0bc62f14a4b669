// The screens of today.html, each with an address of its own.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readClues } from "../board/address.ts";
import { stateOf } from "../board/entry.ts";
import { usePage } from "../page.ts";
import { AddScreen } from "./add.tsx";
import type { Board } from "./board.ts";
import { BoardsScreen } from "./boards.tsx";
import { addressOf, useToday } from "./context.ts";
import { GameScreen } from "./game.tsx";
import { HistoryScreen } from "./history.tsx";
import { PlayScreen } from "./play.tsx";
import { Screenshots } from "./screenshots.tsx";
import { SettingsScreen } from "./settings.tsx";
import { SharedScreen } from "./shared.tsx";

const TABS = {
  today: "Today",
  boards: "Boards",
  add: "Add games",
  history: "History",
  settings: "Settings",
};

type Tab = keyof typeof TABS;

/** Where each screen was left. The list of games is long, and is taken up at the same place. */
const scrolls = new Map<string, number>();

function screenAt(fields: URLSearchParams, board: Board): [Tab | null, JSX.Element] {
  const id = fields.get("game");
  if (id !== null) return [board.state.kept === id ? "today" : "history", <GameScreen id={id} />];
  if (fields.has("shared")) return [null, <SharedScreen code={fields.get("shared")!} />];
  if (fields.has("boards"))
    return ["boards", <BoardsScreen asked={Number(fields.get("boards"))} />];
  if (fields.has("add")) return ["add", <AddScreen />];
  if (fields.has("history")) return ["history", <HistoryScreen />];
  if (fields.has("settings")) return ["settings", <SettingsScreen />];
  return ["today", <PlayScreen />];
}

export function App(): JSX.Element {
  const page = usePage();
  const { board } = useToday();
  const [fragment, setFragment] = useState(location.hash);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const follow = (): void => {
      // The report's links to a position work here too.
      const found = readClues(page, new URLSearchParams(location.hash.slice(1)));
      if (found && stateOf(page, found.entry) === "playing") {
        board.clear();
        board.set(found.entry);
        history.replaceState(null, "", "#today");
      }
      setFragment((left) => (scrolls.set(left, window.scrollY), location.hash));
    };
    follow();
    window.addEventListener("hashchange", follow);
    // An installed page may stay open for days, and should not greet the morning with an old review.
    const wake = (): void => {
      const { kept } = board.state;
      board.wake();
      if (kept !== null && kept !== board.state.kept && location.hash === addressOf(kept))
        location.replace("#today");
    };
    wake();
    document.addEventListener("visibilitychange", () => document.hidden || wake());
  }, []);
  const first = useRef(true);
  useLayoutEffect(() => {
    // At the start the browser has the place, and this would only lay the page out twice.
    if (first.current) return void (first.current = false);
    main.current!.focus({ preventScroll: true });
    window.scrollTo(0, fragment === "#history" ? (scrolls.get(fragment) ?? 0) : 0);
  }, [fragment]);

  const [current, screen] = screenAt(new URLSearchParams(fragment.slice(1)), board);
  const name = document.querySelector<HTMLMetaElement>("meta[name=application-name]")!.content;
  return (
    <>
      <header>
        <h1>{name}</h1>
        <nav aria-label="Screens">
          {Object.entries(TABS).map(([tab, label]) => (
            <a href={`#${tab}`} aria-current={tab === current ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} key={fragment} tabIndex={-1}>
        {screen}
      </main>
      <Screenshots />
    </>
  );
}
