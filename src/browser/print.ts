/** Signs that the reader is at the page again. */
const RETURNS = ["pointerdown", "pointermove", "keydown"];

/** Waits for the reader too, as Android's Chrome fires `afterprint` before it lays out the pages. */
function afterPrinting(undo: () => void, signal: AbortSignal): void {
  const awaitReturn = (): void =>
    RETURNS.forEach((type) => addEventListener(type, undo, { signal }));
  addEventListener("afterprint", awaitReturn, { signal });
}

/** Lets each crib sheet, and the pocket card, be printed alone. `styles/print.css` hides the rest. */
export function offerPrinting(): void {
  let printing = new AbortController();
  for (const button of document.querySelectorAll<HTMLElement>("[data-print]")) {
    const sheet = button.closest(".crib, .pocket")!;
    button.hidden = false;
    button.onclick = () => {
      printing.abort();
      printing = new AbortController();
      sheet.classList.add("printing");
      printing.signal.onabort = () => sheet.classList.remove("printing");
      afterPrinting(() => printing.abort(), printing.signal);
      window.print();
    };
  }

  // The styles print a shut fold too, but only in browsers that have ::details-content.
  window.addEventListener("beforeprint", () => {
    const shut = document.querySelectorAll<HTMLDetailsElement>("details:not([open], .bulky)");
    for (const fold of shut) {
      fold.open = true;
      window.addEventListener("afterprint", () => (fold.open = false), { once: true });
    }
  });
}
