import { checkbox } from "./controls";
import { Search } from "./search";
import type { Row, Section } from "./section";

/** A searchable list of items to check. */
export class Picker<M extends { parent: Item }> {
  readonly #chosen = new Set<M>();
  readonly #search = new Search();

  constructor(readonly models: M[]) {}

  /** In the order in which they were checked. */
  get chosen(): M[] {
    return [...this.#chosen];
  }

  section(describe: (model: M, chosen: boolean) => Partial<Row>): Section {
    const entries = this.models.map((model) => ({
      model,
      label: model.parent.name,
      chosen: this.#chosen.has(model),
    }));
    return this.#search.over(entries, ({ model, label, chosen }) => {
      const { uuid, img } = model.parent;
      const set = (on: boolean) => (on ? this.#chosen.add(model) : this.#chosen.delete(model));
      const toggle = checkbox(uuid, label, chosen, set);
      return { key: uuid, label, img: img ?? "", chosen, toggle, ...describe(model, chosen) };
    });
  }
}
