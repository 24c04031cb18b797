/** A control carries its own behavior, and the window calls it back by `name`. */
export interface Control {
  name: string;
  label: string;
  value: string | number | boolean;
  type: "text" | "number" | "checkbox" | "select";
  options?: { value: string; label: string; selected: boolean }[];
  min?: number;
  max?: number;
  fractions?: boolean;
  /** Adds minus and plus buttons to a number. */
  stepper?: boolean;
  set(value: never): unknown;
}

/** A choice of one. */
export type Cards = Pick<Control, "name" | "label" | "set"> & {
  options: { value: string; label: string; detail?: string; checked: boolean }[];
};

export const textControl = (
  name: string,
  label: string,
  value: string,
  set: (value: string) => unknown,
): Control => ({
  type: "text",
  name,
  label,
  value,
  set,
});

export const checkbox = (
  name: string,
  label: string,
  value: boolean,
  set: (value: boolean) => unknown,
): Control => ({
  type: "checkbox",
  name,
  label,
  value,
  set,
});

export const numberControl = (
  name: string,
  label: string,
  value: number,
  set: (value: number) => unknown,
  limits: Pick<Control, "min" | "max" | "stepper" | "fractions">,
): Control => ({ type: "number", name, label, value, set, min: 0, ...limits });

export function select<Value extends string>(
  name: string,
  label: string,
  value: Value,
  labels: [Value, string][],
  set: (value: Value) => unknown,
): Control {
  const options = labels.map(([each, label]) => ({ value: each, label, selected: each === value }));
  return { type: "select", name, label, value, options, set };
}

export function cards<Value extends string>(
  name: string,
  label: string,
  value: Value,
  options: { value: Value; label: string; detail?: string }[],
  set: (value: Value) => unknown,
): Cards {
  return {
    name,
    label,
    options: options.map((option) => ({ ...option, checked: option.value === value })),
    set,
  };
}

/** Rolled results to assign freely. Taking one that another score holds swaps the two. */
export function assignment<Key extends string>(
  keys: readonly Key[],
  scores: Record<Key, number>,
  key: Key,
  label: string,
  print: (score: number) => string = String,
): Control {
  const rolled = [...new Set(keys.map((each) => scores[each]))].sort((a, b) => b - a);
  const labels = rolled.map((score): [string, string] => [String(score), print(score)]);
  return select(key, label, String(scores[key]), labels, (wanted) => {
    // Of equal results, the later score gives its up: those before it are likely settled.
    const other = keys.findLast((each) => String(scores[each]) === wanted) ?? key;
    [scores[key], scores[other]] = [scores[other], scores[key]];
  });
}
