import { AS_WRITTEN, type Reword, SPOKEN, VERBATIM } from "../text/terms.ts";

/** The report has reworded its own text. This does so for what the script adds, before it is painted. */
export function keepReworded(reword: Reword): void {
  if (reword === AS_WRITTEN) return;
  const visit = (node: Node): void => {
    if (node instanceof Element) {
      for (const name of SPOKEN) if (node.hasAttribute(name)) visit(node.getAttributeNode(name)!);
      node.childNodes.forEach(visit);
    } else if (node.nodeValue && !node.parentElement?.closest(VERBATIM.join())) {
      const text = reword(node.nodeValue);
      if (text !== node.nodeValue) node.nodeValue = text;
    }
  };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      (type === "childList" ? [...addedNodes] : [target]).forEach(visit);
  }).observe(document.body, {
    ...{ subtree: true, childList: true, characterData: true },
    attributeFilter: [...SPOKEN],
  });
}
