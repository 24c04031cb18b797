/** A problem or warning. `key` names a translation under `FRG.Content.Notice`; `line` counts from 1. */
export interface Notice {
  key: string;
  data?: Record<string, string | number>;
  line?: number;
}

export type Parsed<Value> =
  { ok: true; value: Value; warnings: Notice[] } | { ok: false; problems: Notice[] };

export const parseFailure = (problem: Notice): Parsed<never> => ({ ok: false, problems: [problem] });
