// Reads the action that a macro passes. The wrong kind of thing throws a RangeError that names it.
import { SPARED, SUCCESSES, TIME_UNITS, type Action, type ActionTest } from "../rules/action";
import { kindKey } from "../rules/defenses";
import { readObject, reject } from "./arguments";

const isGiven = (value: unknown): boolean => value !== undefined && value !== null;

const readText = (name: string, value: unknown): string =>
  typeof value === "string" ? value : reject(name, "text", value);

const readFormula = (name: string, value: unknown): string =>
  typeof value === "string" || typeof value === "number"
    ? String(value)
    : reject(name, "dice or a number", value);

function readWhole(name: string, value: unknown, min: number, max: number): number {
  const fits = typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
  return fits ? value : reject(name, `a whole number from ${min} to ${max}`, value);
}

const readChoice = <K extends string>(name: string, value: unknown, choices: readonly K[]): K =>
  choices.find((choice) => choice === value) ?? reject(name, `one of ${choices.join(", ")}`, value);

/** Reads a value that may be left out. */
const optional = <T>(value: unknown, read: (value: unknown) => T): T | undefined =>
  isGiven(value) ? read(value) : undefined;

function readTest(name: string, value: unknown): ActionTest {
  const { key, modifier, onSuccess, onFailure, trained, contest, perPoint } = readObject(name, value);
  return {
    key: readText(`${name}.key`, key),
    modifier: optional(modifier, (given) => readWhole(`${name}.modifier`, given, -999, 999)),
    onSuccess: optional(onSuccess, (given) => readChoice(`${name}.onSuccess`, given, SUCCESSES)),
    onFailure: optional(onFailure, (given) => readChoice(`${name}.onFailure`, given, ["halves"] as const)),
    trained: optional(trained, Boolean),
    contest: optional(contest, Boolean),
    perPoint: optional(perPoint, (given) => readWhole(`${name}.perPoint`, given, 1, 100)),
  };
}

function readDuration(value: unknown): Action["duration"] {
  const { amount, unit } = readObject("action.duration", value);
  return {
    amount: readFormula("action.duration.amount", amount),
    unit: readChoice("action.duration.unit", unit, TIME_UNITS),
  };
}

/** Reads a list, and drops its repeats. */
const readSet = <T>(name: string, value: unknown, read: (one: unknown) => T): T[] =>
  Array.isArray(value) ? [...new Set(value.map(read))] : reject(name, "a list", value);

const readConditions = (name: string, value: unknown): string[] =>
  readSet(name, value, (id) => readText("each condition", id));

export function readAction(value: unknown): Action {
  const action = readObject("action", value ?? null);
  const field = <T>(key: keyof Action, read: (name: string, value: unknown) => T): T | undefined =>
    optional(action[key], (given) => read(`action.${key}`, given));
  const whole = (key: keyof Action, max: number): number | undefined =>
    field(key, (name, given) => readWhole(name, given, 1, max));
  return {
    test: field("test", readTest),
    damage: field("damage", readFormula),
    armor: optional(action.armor, Boolean),
    heal: field("heal", readFormula),
    pool: field("pool", readText),
    conditions: field("conditions", readConditions),
    seconds: whole("seconds", 1e9),
    duration: optional(action.duration, readDuration),
    light: whole("light", 10_000),
    kinds: field("kinds", (name, given) =>
      readSet(name, given, (one) => kindKey(readText("each kind", one))),
    ),
    radius: whole("radius", 9999),
    chance: whole("chance", 100),
    repeats: optional(action.repeats, Boolean),
    stacks: optional(action.stacks, Boolean),
    escape: field("escape", readTest),
    wear: field("wear", readFormula),
    notches: optional(action.notches, Boolean),
    ends: field("ends", readConditions),
    spares: field("spares", (name, given) => readSet(name, given, (one) => readChoice(name, one, SPARED))),
    gaze: optional(action.gaze, Boolean),
  };
}
