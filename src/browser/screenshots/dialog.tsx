// Reads the screenshots that the page is given, and has the player check them before they are used.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { heightOf, widthOf } from "../../input/screenshot/picture.ts";
import type { Reading } from "../../input/screenshot/read.ts";
import { count } from "../../text/prose.ts";
import { messageOf } from "../../text/quote.ts";
import { type Entry, gameOf, stateOf, whyNotHard } from "../board/entry.ts";
import type { Game } from "../kept-games.ts";
import { type Page, usePage } from "../page.ts";
import { Button, Toggle } from "../parts/controls.tsx";
import { setting } from "../settings.tsx";
import { Card, type Shot } from "./card.tsx";
import { takeScreenshots } from "./choose.tsx";
import { draftOf, faultIn } from "./draft.ts";

interface Props {
  /** The date to offer for a game, in a page that keeps them. */
  readonly dateOf?: (reading: Reading, file: File, isAlone: boolean) => string;
  /** Gets the games that are over, and the last that isn't. */
  readonly onUse: (finished: readonly Game[], unfinished: Entry | undefined) => void;
}

interface Item {
  readonly file: File;
  /** Text says why there is no game. It is undefined until the file is read. */
  readonly shot?: Shot | string;
}

/** In pixels. It is shown at about half that. */
const CROP_WIDTH = 320;

async function shotOf(page: Page, file: File, date: (reading: Reading) => string): Promise<Shot> {
  const reading = await page.worker.request("screenshot", { file, shapes: page.shapes });
  const { box } = reading;
  const [width, height] = [widthOf(box), heightOf(box)];
  const crop = await createImageBitmap(file, box.left, box.top, width, height, {
    resizeWidth: CROP_WIDTH,
    resizeHeight: Math.round((CROP_WIDTH * height) / width),
    resizeQuality: "high",
  });
  return { reading, crop, draft: draftOf(page, reading, date(reading)) };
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
    const date = (reading: Reading): string => dateOf?.(reading, next, items.length === 1) ?? "";
    void shotOf(page, next, date)
      .catch(messageOf)
      .then((shot) => put(next, shot));
  }, [next]);

  const drafts = items.flatMap(({ shot }) => (typeof shot === "object" ? shot.draft : []));
  const unfinished = drafts.filter(({ entry }) => stateOf(page, entry) === "playing");
  const faulty = drafts.filter((draft) => faultIn(page, draft)).length;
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
    if (faulty > 0) return `Correct or leave out ${count(faulty, "board")} first.`;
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
          {drafts.length > 0 && (
            <p class="note">Tap a tile to change its colour, or retype a guess.</p>
          )}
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
              <Button class="primary" disabled={Boolean(next) || faulty > 0} onClick={use}>
                {action()}
              </Button>
            )}
          </div>
        </>
      )}
    </dialog>
  );
}
