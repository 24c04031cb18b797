import morphdom from "morphdom";

/** Identifies a node across redraws. One with `data-keep` is not redrawn, since an editor manages its own children. */
const keyOf = (node: Node): string | undefined => {
  const { dataset } = node as Partial<HTMLElement>; // Text nodes have none.
  return dataset?.keep ?? dataset?.key;
};

function isBeingTyped(element: HTMLElement): boolean {
  if (element.hasAttribute("data-typing")) return true;
  const { value, defaultValue, type } = element as Partial<HTMLInputElement>; // Only inputs have these.
  const isText = type === "text" || type === "textarea";
  return isText && element === element.ownerDocument.activeElement && value !== defaultValue;
}

/** Redraws in place. Replacing the elements would lose the focus, half-typed text, and a click in progress. */
function morph(current: Element, next: Element): void {
  morphdom(current, next, {
    getNodeKey: keyOf,
    onBeforeElUpdated(from, to) {
      if (from.tagName === "DETAILS") to.toggleAttribute("open", from.hasAttribute("open"));
      return from.dataset.keep === undefined && !isBeingTyped(from);
    },
  });
}

/** For `_replaceHTML`: redraws in place each part that is in the window, and returns the others for Foundry to add. */
export function morphParts(
  rendered: Record<string, HTMLElement>,
  content: HTMLElement,
): Record<string, HTMLElement> {
  const added: Record<string, HTMLElement> = {};
  for (const [id, next] of Object.entries(rendered)) {
    const current = content.querySelector(`[data-application-part="${id}"]`);
    if (current) morph(current, next);
    else added[id] = next;
  }
  return added;
}
