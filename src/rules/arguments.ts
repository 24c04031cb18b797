/** Throws a RangeError that names the argument unless it is a finite number in range. */
export function requireNumber(name: string, value: number, min = -Infinity, max = Infinity): void {
  if (!(Number.isFinite(value) && value >= min && value <= max)) refuse(name, "number", value, min, max);
}

/** Throws a RangeError that names the argument unless it is a whole number in range. */
export function requireInteger(name: string, value: number, min = -Infinity, max = Infinity): void {
  if (!(Number.isInteger(value) && value >= min && value <= max))
    refuse(name, "whole number", value, min, max);
}

function refuse(name: string, kind: string, value: number, min: number, max: number): never {
  throw new RangeError(`${name} must be a ${kind}${describe(min, max)}, not ${shown(value)}`);
}

export function requireChoice(name: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value))
    throw new RangeError(`${name} must be one of ${choices.join(", ")}, not ${shown(value)}`);
}

/** Text is quoted, or "60" would look like the number that was asked for. */
const shown = (value: unknown): string => (typeof value === "string" ? `"${value}"` : String(value));

function describe(min: number, max: number): string {
  if (max < Infinity) return ` from ${min} to ${max}`;
  return min > -Infinity ? ` of ${min} or more` : "";
}
