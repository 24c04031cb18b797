import { modelOf } from "../platform/model";
import { candidates } from "../platform/scene";
import type { GameId } from "../platform/system";
import { closest } from "../platform/templates";
import { ActorModel } from "../models/actor";
import { nameOf, toldApart } from "./roster";

/** Brings the Add lists up to date. A world may have hundreds of actors, so a redraw of the window leaves them alone. */
export function fillAddLists(root: HTMLElement, id: GameId): void {
  const addable = candidates().filter(({ actor }) => modelOf(actor, ActorModel)?.game === id);
  const names = toldApart(addable.map(nameOf));
  const uuids = addable.map(({ token, actor }) => (token ?? actor).uuid);
  for (const list of root.querySelectorAll<HTMLSelectElement>("select[name=add]")) {
    const shown = [...list.options].slice(1);
    const isCurrent = ({ value, textContent }: HTMLOptionElement, index: number): boolean =>
      value === uuids[index] && textContent === names[index];
    if (shown.length === uuids.length && shown.every(isCurrent)) continue;
    const picked = list.value;
    for (const option of shown) option.remove();
    list.append(
      ...uuids.map((value, index) =>
        Object.assign(document.createElement("option"), {
          value,
          textContent: names[index],
          selected: value === picked,
        }),
      ),
    );
  }
}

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
  on("change", (list) => {
    if (!isKeyDown) pick(list);
  });
  on("focusout", clear);
}
