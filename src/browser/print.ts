/** Signs that the reader is at the page again. */
const RETURNS = ["pointerdown", "pointermove", "keydown"];

/** Lets each crib sheet, and the pocket card, be printed alone. `styles/print.css` hides the rest. */
export function offerPrinting(): void {
  let printing = new AbortController();
  for (const button of document.querySelectorAll<HTMLElement>("[data-print]")) {
    const sheet = button.closest(".crib, .pocket")!;
    button.hidden = false;
    button.onclick = () => {
      printing.abort();
      printing = new AbortController();
      const { signal } = printing;
      sheet.classList.add("printing");
      signal.onabort = () => sheet.classList.remove("printing");
      // Android's Chrome fires `afterprint` before it lays out the pages, so wait for the reader too.
      const awaitReturn = (): void =>
        RETURNS.forEach((type) => addEventListener(type, () => printing.abort(), { signal }));
      addEventListener("afterprint", awaitReturn, { signal });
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
