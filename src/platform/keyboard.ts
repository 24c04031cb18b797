import { closest } from "./templates";

/**
 * Foundry binds Tab and Space, and leaves them only to inputs, a form's buttons, and elements marked as below. It
 * would keep a keyboard user from leaving or pressing a card's button.
 */
export function keepFocusKeys(): void {
  const mark = ({ key, target }: KeyboardEvent): void => {
    const focused = ["Tab", " "].includes(key) ? closest(target, ".frg:focus, .frg :focus") : null;
    if (focused) focused.dataset.keyboardFocus = "true";
  };
  document.addEventListener("keydown", mark, { capture: true });
}
