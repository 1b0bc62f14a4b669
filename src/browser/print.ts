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
}
