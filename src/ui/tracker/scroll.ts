// Foundry scrolls its new list before our part of each row is in it, when the list is still too short.
import { afterLayout } from "../../platform/layout";

/** Remembers where one tracker's list was scrolled to, from one render to the next. */
export class TrackerScroll {
  #list: Element | null = null;
  #top = 0;
  #turn = "";
  #followsTurn = false;

  /** Call this when Foundry has rendered, and our elements are back. `turn` differs whenever the turn does. */
  restore(tracker: HTMLElement, turn: string): void {
    const list = tracker.querySelector(".combat-tracker");
    if (!list || list === this.#list) return;
    this.#followsTurn ||= turn !== this.#turn;
    [this.#list, this.#turn] = [list, turn];
    if (this.#top) list.scrollTop = this.#top;
    list.addEventListener("scroll", () => list.isConnected && (this.#top = list.scrollTop));
  }

  /** Call this when the rows have their full height. After a change of turn, it brings that row into view. */
  showTurn(): void {
    const list = this.#list;
    const row = this.#followsTurn && list?.querySelector(".combatant.active");
    this.#followsTurn = false;
    if (!list || !row) return;
    afterLayout(list, () => {
      const [frame, box] = [list.getBoundingClientRect(), row.getBoundingClientRect()];
      list.scrollTop += Math.min(box.top - frame.top, Math.max(0, box.bottom - frame.bottom));
      this.#top = list.scrollTop;
    });
  }
}
