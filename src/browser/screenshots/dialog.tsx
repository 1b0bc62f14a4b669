// Reads the screenshots that the page is given, and has the player check them before they are used.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Clue } from "../../game/pattern.ts";
import { count } from "../../text/prose.ts";
import { type Entry, gameOf, stateOf, whyNotHard } from "../board/entry.ts";
import type { Game } from "../kept-games.ts";
import { usePage } from "../page.ts";
import { Button, Toggle } from "../parts/controls.tsx";
import { setting } from "../settings.tsx";
import { Card } from "./card.tsx";
import { takeScreenshots } from "./choose.tsx";
import { faultIn } from "./draft.ts";
import { type Shot, shotOf } from "./shot.ts";

interface Props {
  /** The date to offer for a game, in a page that keeps them. */
  readonly dateOf?: (clues: readonly Clue[], file: File, isAlone: boolean) => string;
  /** Gets the games that are over, and the last that isn't. */
  readonly onUse: (finished: readonly Game[], unfinished: Entry | undefined) => void;
}

interface Item {
  readonly file: File;
  /** Text says why there is no game. It is undefined until the file is read. */
  readonly shot?: Shot | string;
}

export function ScreenshotDialog({ dateOf, onUse }: Props): JSX.Element {
  const page = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  const [items, setItems] = useState<readonly Item[]>([]);
  const [isHard, setHard] = useState(false);
  const put = (file: File, shot: Item["shot"]): void =>
    setItems((all) => all.map((item) => (item.file === file ? { file, shot } : item)));

  useLayoutEffect(() => {
    takeScreenshots((files) => {
      if (!dialog.current!.open) setHard(setting("hard"));
      setItems((all) => [...all, ...files.map((file) => ({ file }))]);
    });
  }, []);
  const isOpen = items.length > 0;
  useLayoutEffect(() => (isOpen ? dialog.current!.showModal() : dialog.current!.close()), [isOpen]);
  // One at a time, as a decoded picture is large.
  const next = items.find(({ shot }) => shot === undefined)?.file;
  useLayoutEffect(() => {
    if (!next) return;
    const date = (clues: readonly Clue[]): string =>
      dateOf?.(clues, next, items.length === 1) ?? "";
    void shotOf(page, next, date).then((shot) => put(next, shot));
  }, [next]);

  const drafts = items.flatMap(({ shot }) => (typeof shot === "object" ? shot.draft : []));
  const unfinished = drafts.filter(({ entry }) => stateOf(page, entry) === "playing");
  const faulty = items.find(({ shot }) => typeof shot === "object" && faultIn(page, shot.draft));
  const use = (): void => {
    // A game that breaks the rules of hard mode wasn't played in it.
    const inMode = (entry: Entry): Entry =>
      isHard && !whyNotHard(page, { ...entry, mode: "hard" }) ? { ...entry, mode: "hard" } : entry;
    const finished = drafts.flatMap(
      ({ entry, date }) => gameOf(page, inMode(entry), date || null) ?? [],
    );
    const last = unfinished.at(-1);
    dialog.current!.close();
    onUse(finished, last && inMode(last.entry));
  };
  const status = (): string => {
    if (next) return `Reading ${next.name}…`;
    if (faulty && items.length > 1) return `Correct ${faulty.file.name} first, or leave it out.`;
    return unfinished.length > 1 ? "Of the games that are not over, only the last is used." : "";
  };
  const action = (): string => {
    if (drafts.length > 1)
      return `Use ${count(drafts.length - Math.max(0, unfinished.length - 1), "game")}`;
    return unfinished.length > 0 ? "Get help" : "Review";
  };

  return (
    <dialog ref={dialog} class="shots" aria-labelledby="shots-title" onClose={() => setItems([])}>
      {isOpen && (
        <>
          <h2 id="shots-title" tabIndex={-1} autofocus>
            {drafts.length > 1
              ? "Are these your games?"
              : drafts.length > 0
                ? "Is this your game?"
                : "Screenshots"}
          </h2>
          {drafts.length > 0 && <p class="note">Tap a tile to change its colour.</p>}
          <div class="all" tabIndex={0}>
            {items.map(
              ({ file, shot }) =>
                shot && (
                  <section key={file}>
                    {items.length > 1 && (
                      <div class="controls name">
                        <h3>{file.name}</h3>
                        <Button
                          onClick={() =>
                            setItems((all) => all.filter((item) => item.file !== file))
                          }
                        >
                          Leave out
                        </Button>
                      </div>
                    )}
                    {typeof shot === "string" ? (
                      <p class="failure" role="alert">
                        {shot}
                      </p>
                    ) : (
                      <Card
                        shot={shot}
                        hasDate={Boolean(dateOf)}
                        onChange={(draft) => put(file, { ...shot, draft })}
                      />
                    )}
                  </section>
                ),
            )}
          </div>
          <p class="note" role="status">
            {status()}
          </p>
          <div class="controls">
            {drafts.length > 0 && <Toggle label="Hard mode" checked={isHard} onChange={setHard} />}
            <Button onClick={() => dialog.current!.close()}>
              {next || drafts.length > 0 ? "Cancel" : "Close"}
            </Button>
            {drafts.length > 0 && (
              <Button class="primary" disabled={Boolean(next ?? faulty)} onClick={use}>
                {action()}
              </Button>
            )}
          </div>
        </>
      )}
    </dialog>
  );
}
