/** Lets each crib sheet, and the pocket card, be printed alone. `styles/print.css` hides the rest. */
export function offerPrinting(): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-print]")) {
    const sheet = button.closest(".crib, .pocket")!;
    button.hidden = false;
    button.onclick = () => {
      sheet.classList.add("printing");
      window.print();
    };
    window.addEventListener("afterprint", () => sheet.classList.remove("printing"));
  }

  // The styles print a shut fold too, but only in browsers that have ::details-content.
  window.addEventListener("beforeprint", () => {
    for (const fold of document.querySelectorAll<HTMLDetailsElement>(
      "details:not([open], .bulky)",
    )) {
      fold.open = true;
      window.addEventListener("afterprint", () => (fold.open = false), { once: true });
    }
  });
}
