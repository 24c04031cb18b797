import { tokenOf } from "./scene";

/** An actor's token on the canvas, if this user can see it. */
export function visibleTokenOf(actor: Actor | null): Token | null {
  const token = actor && canvas.ready ? tokenOf(actor)?.object : null;
  return token?.isVisible ? token : null;
}

interface Hoverable {
  _onHoverIn(event: Event, options: { hoverOutOthers: boolean }): unknown;
  _onHoverOut(event: Event): unknown;
}

// The published types keep these two methods protected, although systems call them for just this.
const hoverable = (token: Token): Hoverable => token as unknown as Hoverable;

let highlighted: Token | null = null;

/** Shows a token as if the pointer were over it, in place of the last one. */
export function highlight(token: Token | null, event: Event): void {
  if (token === highlighted) return;
  // A token that has left the canvas since can no longer be drawn.
  if (highlighted && canvas.tokens?.get(highlighted.id) === highlighted)
    hoverable(highlighted)._onHoverOut(event);
  highlighted = token;
  if (token) hoverable(token)._onHoverIn(event, { hoverOutOthers: true });
}

export const panTo = ({ center }: Token): void => void canvas.animatePan(center);
