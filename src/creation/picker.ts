import { checkbox } from "../ui/controls";
import { Search } from "./search";
import type { Row, Section } from "../ui/section";

export const itemRow = ({ parent }: { parent: Item }): Row => ({
  key: parent.uuid,
  label: parent.name,
  img: parent.img ?? "",
});

/** A searchable list of things to check. */
export class Picker<Thing> {
  readonly #entries: { thing: Thing; row: Row; label: string }[];
  readonly #chosen = new Set<Thing>();
  readonly #search = new Search();

  constructor(things: Thing[], rowOf: (thing: Thing) => Row) {
    this.#entries = things.map((thing) => {
      const row = rowOf(thing);
      return { thing, row, label: row.label };
    });
  }

  /** In the order in which they were checked. */
  get chosen(): Thing[] {
    return [...this.#chosen];
  }

  /** `describe` is called only for the rows in view. */
  section(describe: (thing: Thing, chosen: boolean) => Partial<Row>): Section {
    const entries = this.#entries.map((entry) => ({ ...entry, chosen: this.#chosen.has(entry.thing) }));
    return this.#search.over(entries, ({ thing, row, chosen }) => {
      const set = (on: boolean) => (on ? this.#chosen.add(thing) : this.#chosen.delete(thing));
      return {
        ...row,
        chosen,
        toggle: checkbox(row.key, row.label, chosen, set),
        ...describe(thing, chosen),
      };
    });
  }
}
