// What the reader of a stat block had to guess, and what the GM has chosen instead in the preview.
import type { Option } from "../ui/field";
import { selectField, type ToolField } from "../ui/section";

/** The GM's choices for one block. They last while its text stays the same. */
export class Corrections {
  readonly #chosen = new Map<string, string>();

  /** `onChange` reads the block again, with these choices. */
  constructor(readonly onChange: () => unknown = () => {}) {}

  /** The value to store, which is the guess until the GM picks another, and the list to pick it from. */
  choice<Value extends string>(
    key: string,
    label: string,
    guess: Value,
    options: Option<Value>[],
  ): { value: Value; isGuess: boolean; field: ToolField } {
    const chosen = options.find(({ value }) => value === this.#chosen.get(key))?.value;
    const value = chosen ?? guess;
    const field = selectField(key, label, value, options, (next) => {
      this.#chosen.set(key, next);
      this.onChange();
    });
    return { value, isGuess: chosen === undefined, field };
  }
}
