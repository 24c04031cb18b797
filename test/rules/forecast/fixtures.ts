import { expect } from "vitest";
import { BY_THE_BOOK, type AttackProfile, type Defender, type HouseRule } from "../../../src/rules/chaos";
import { chaosEngine, type ChaosFighter, type ChaosWeapon } from "../../../src/rules/chaos/forecast";
import { batchesOf, joinBatches } from "../../../src/rules/forecast/batches";
import { forecaster, entrantsBySquad, type Squad } from "../../../src/rules/forecast/battle";
import type { Engine, Fighter } from "../../../src/rules/forecast/engine";
import type { Targeting } from "../../../src/rules/forecast/battlefield";
import type { RollDie } from "../../../src/rules/numbers";
import { openBeats } from "../../../src/rules/iconoclast";
import { iconoclastEngine, type IconFighter, type IconWeapon } from "../../../src/rules/iconoclast/forecast";
import { attack, defender } from "../chaos/fixtures";

type Member<F extends Fighter> = F | Omit<Squad<F>, "side">;

export function battle<F extends Fighter>(
  first: Member<F>[],
  second: Member<F>[],
  targeting: Targeting = "spread",
) {
  const squads = [first, second].flatMap((members, side) =>
    members.map((one) => ({ ...("fighter" in one ? one : { fighter: one, count: 1 }), side }) as Squad<F>),
  );
  return { squads, targeting: [targeting, targeting] as const };
}

export const run = <F extends Fighter>(
  engine: Engine<F>,
  setup: ReturnType<typeof battle<F>>,
  fights = 10_000,
  seed = 1,
) => {
  const play = forecaster(engine, setup);
  return joinBatches(batchesOf(fights).flatMap((fights, batch) => play({ seed, batch, fights }) ?? []))!;
};

export const playOne = <F extends Fighter>(
  engine: Engine<F>,
  setup: ReturnType<typeof battle<F>>,
  rollDie: RollDie,
) => engine.stage(entrantsBySquad(engine, setup).flat(), setup.targeting)(rollDie);

/** Plays one fight with these dice, which must be exactly the ones that it needs. */
export function scripted<F extends Fighter>(
  engine: Engine<F>,
  setup: ReturnType<typeof battle<F>>,
  dice: number[],
) {
  const left = [...dice];
  const fight = playOne(engine, setup, (faces) => {
    const face = left.shift();
    if (!face || face > faces) throw new Error(`A d${faces} was rolled, and the script had ${face}`);
    return face;
  });
  if (left.length) throw new Error(`Never rolled: ${left.join(", ")}`);
  return fight;
}

/** Holds a share of 10,000 fights within 3.3 standard errors of its exact chance, as 999 in 1,000 are. */
export function expectShare(found: number, exact: number) {
  expect(Math.abs(found - exact)).toBeLessThan(3.3 * Math.sqrt((exact * (1 - exact)) / 10_000));
}

export const entrantsOf = <F extends Fighter>(engine: Engine<F>, setup: ReturnType<typeof battle<F>>) =>
  entrantsBySquad(engine, setup).flat();

export const beats = iconoclastEngine({ deflectBeats: 1, slowMayAct: true });

export const arms = (target: number, multiplier: number, rest: Partial<IconWeapon> = {}): IconWeapon => ({
  id: `x${multiplier}`,
  name: `×${multiplier}`,
  ready: true,
  maxDamage: null,
  deflectable: true,
  supply: 0,
  ranged: false,
  target,
  multiplier,
  ...rest,
});

export const icon = (
  weapons: IconWeapon[],
  { pa = 15, ...rest }: Partial<IconFighter> = {},
): IconFighter => ({
  name: "Icon",
  life: 60,
  down: false,
  pe: 10,
  dodge: 0,
  guards: [],
  supplies: [{ ammo: null, capacity: null }],
  layers: [],
  standing: "",
  maxLife: 60,
  meta: 0,
  speed: 12,
  tests: {},
  tactics: [],
  weapons,
  pa,
  open: openBeats(pa),
  ...rest,
});

export const chaos = (...on: HouseRule[]) =>
  chaosEngine({ ...BY_THE_BOOK, ...Object.fromEntries(on.map((rule) => [rule, true])) });

export const blade = (
  formula: string,
  blow: Partial<AttackProfile> = {},
  rest: Partial<ChaosWeapon> = {},
): ChaosWeapon => ({
  id: formula,
  name: formula,
  ready: true,
  rate: "normal",
  twoHanded: false,
  notchesLeft: Infinity,
  ammo: Infinity,
  attacks: [attack(formula, blow)],
  ...rest,
});

export const warrior = (
  weapons: ChaosWeapon[],
  body: Partial<Defender> = {},
  rest: Partial<ChaosFighter> = {},
): ChaosFighter => ({
  name: "Warrior",
  down: false,
  stamina: 7,
  speed: 3,
  player: false,
  maxLife: defender(body).maxHp,
  spellPoints: 0,
  bleeds: 1,
  tests: {},
  tactics: [],
  choice: { shield: true },
  weapons,
  life: defender(body).hp,
  defender: defender(body),
  shield: defender(body).shield,
  ...rest,
});
