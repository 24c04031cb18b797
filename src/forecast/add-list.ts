import { closest } from "../platform/templates";

/**
 * Calls `add` with each entry that is picked from an Add list. A closed list reports a change for every entry that
 * the keys pass, so those only show the entry, and Enter adds it.
 */
export function watchAddLists(root: HTMLElement, add: (uuid: string, list: HTMLElement) => unknown): void {
  let isKeyDown = false;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (list: HTMLSelectElement, event: HTMLElementEventMap[Type]) => void,
  ): void =>
    root.addEventListener(type, (event) => {
      // The selector matches only selects.
      const list = closest(event.target, "select[name=add]") as HTMLSelectElement | null;
      if (list) handle(list, event);
    });
  const clear = (list: HTMLSelectElement): void => {
    list.value = "";
    list.removeAttribute("data-typing");
  };
  const pick = (list: HTMLSelectElement): void => {
    const { value } = list;
    clear(list);
    if (value) add(value, list);
  };
  const onKey = (list: HTMLSelectElement, event: KeyboardEvent): void => {
    if (event.key !== "Enter") {
      // The change that a key makes comes before any timer. The key's release may go to the opened list instead.
      isKeyDown = true;
      setTimeout(() => (isKeyDown = false));
    } else if (list.value) {
      event.preventDefault();
      pick(list);
    }
  };
  on("keydown", onKey);
  on("keypress", onKey);
  // The attribute keeps a redraw from resetting the list.
  on("change", (list) => (isKeyDown ? list.setAttribute("data-typing", "") : pick(list)));
  on("focusout", clear);
}
