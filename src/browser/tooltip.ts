const GAP = 12;

/** Shows a chart mark's own label beside the pointer. */
export function showTooltips(): void {
  const tip = document.createElement("div");
  tip.className = "tooltip";
  tip.setAttribute("aria-hidden", "true");
  tip.hidden = true;
  document.body.append(tip);

  const follow = ({ target, clientX, clientY }: PointerEvent): void => {
    const mark = target instanceof Element && target.closest(".chart [role=graphics-symbol]");
    tip.hidden = !mark;
    if (!mark) return;
    tip.textContent = mark.getAttribute("aria-label");
    const room = document.documentElement.clientWidth - tip.offsetWidth - GAP;
    tip.style.left = `${Math.max(GAP, Math.min(clientX + GAP, room))}px`;
    tip.style.top = `${Math.max(0, clientY - tip.offsetHeight - GAP)}px`;
  };
  document.addEventListener("pointermove", follow);
  document.addEventListener("pointerdown", follow);
  document.addEventListener("scroll", () => (tip.hidden = true));
  document.addEventListener("keydown", () => (tip.hidden = true));
}
