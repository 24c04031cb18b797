import { t } from "../../platform/text";
import type { Corrections } from "../../import/corrections";
import type { Option } from "../../ui/field";
import type { ListRow, ToolField } from "../../ui/section";

/** The guesses behind one row of the preview. */
export class RowGuesses {
  readonly #fields: ToolField[] = [];
  #isGuess = false;

  constructor(
    readonly key: string,
    readonly corrections: Corrections,
  ) {}

  /** The guess, or what the GM has picked instead. */
  pick<Value extends string>(part: string, label: string, guess: Value, options: Option<Value>[]): Value {
    const { value, isGuess, field } = this.corrections.choice(`${this.key}-${part}`, label, guess, options);
    this.#fields.push(field);
    this.#isGuess ||= isGuess;
    return value;
  }

  pickNumber(
    part: string,
    label: string,
    guess: number,
    numbers: number[],
    show = (n: number) => `${n}`,
  ): number {
    const options = [...new Set(numbers)].map((number) => ({ value: `${number}`, label: show(number) }));
    return Number(this.pick(part, label, `${guess}`, options));
  }

  row(label: string, detail = ""): ListRow {
    const tag = this.#isGuess ? t("Content.guess") : undefined;
    return { key: this.key, label, detail, tag, fields: this.#fields };
  }
}

export const numbersFrom = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);
