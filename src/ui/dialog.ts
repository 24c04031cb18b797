import type { FieldGroup } from "./field";

export interface Preview {
  /** What reads at a glance, such as the target and the chance. */
  figures: { label: string; value: string | number }[];
  lines?: string[];
  /** Why it cannot be confirmed as it is. */
  problem?: string;
}

export interface Question<V extends object> {
  title: string;
  confirm: string;
  /** The starting values, by field name. */
  values: V;
  /** Called after every change, so fields can depend on one another. They take their values from `values`. */
  groups(values: V): FieldGroup[];
  preview?(values: V): Preview;
}

/** Shows a form, with a preview that follows each change. Null when it is dismissed. */
export async function ask<V extends object>(question: Question<V>): Promise<V | null> {
  const { FormDialog } = await import("./form-dialog");
  return new Promise((resolve, reject) => {
    new FormDialog(question, resolve).render({ force: true }).catch(reject);
  });
}
