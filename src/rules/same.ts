/** Whether two values would be stored as the same text, so the order of their keys counts. */
export const isSameData = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);
