// A name on a card points out its token, which tells six kobolds apart.
import { actorAt } from "../../platform/documents";
import { highlight, panTo, visibleTokenOf } from "../../platform/pointing";
import { closest } from "../../platform/templates";
import { refuse } from "../../platform/text";

const nameAt = (event: Event): HTMLElement | null => closest(event.target, "[data-actor]");

const tokenNamed = (name: HTMLElement | null): Token | null =>
  visibleTokenOf(actorAt(name?.dataset.actor ?? ""));

function show(event: Event): void {
  const name = nameAt(event);
  if (!name) return;
  event.preventDefault();
  event.stopPropagation();
  const token = tokenNamed(name);
  if (token) panTo(token);
  else refuse("Notice.noToken", { name: name.textContent });
}

/** Highlights a name's token under the pointer or the focus, and pans to it on a click or Enter. */
export function pointAtTokens(card: HTMLElement): void {
  for (const type of ["pointerover", "focusin"])
    card.addEventListener(type, (event) => highlight(tokenNamed(nameAt(event)), event));
  for (const type of ["pointerout", "focusout"])
    card.addEventListener(type, (event) => highlight(null, event));
  card.addEventListener("click", show);
  card.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && show(event));
}
