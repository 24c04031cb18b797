// What all of a fighter's fights share, worked out once for a battle.
import { tacticOf, type Entrant } from "../../forecast/engine";
import { circumstanceTerm, type AttackProfile } from "../attack";
import { testsOf, type ChaosFighter, type ChaosTactic, type ChaosWeapon, type Victim } from "./fighter";

/** With every field of a type present. Objects that have the same fields in the same order are faster to read. */
type Whole<Type> = { [Key in keyof Required<Type>]: Type[Key] };

/** One of a fighter's ways to attack. */
export interface Arm extends Whole<Omit<ChaosWeapon, "name" | "ready" | "notchesLeft" | "ammo" | "attacks">> {
  readonly weapon: ChaosWeapon;
  /** The place, among the fighter's weapons, of the one that it wears down, or else -1. */
  readonly held: number;
  /** Its attacks as they are, with Leadership, blind, and with both. */
  readonly variants: readonly (readonly AttackProfile[])[];
}

export interface Kit extends Whole<Pick<ChaosTactic, "leadership" | "tactics" | "flanks" | "remedies">> {
  readonly entrant: Entrant<ChaosFighter>;
  /** Its place among the entrants. */
  readonly place: number;
  readonly tests: Victim["tests"];
  /** What `armsAgainst` has worked out, by the foe's place. */
  readonly arms: (readonly Arm[])[];
  /** The same arms, each once: all foes share a weapon's. */
  readonly byWeapon: Map<ChaosWeapon, Arm>;
}

const variantOf = (attack: AttackProfile, led: boolean, blind: boolean): AttackProfile =>
  ({
    kind: attack.kind,
    av:
      attack.av +
      (led ? circumstanceTerm("leadership", attack.kind).value : 0) +
      (blind ? circumstanceTerm("blind", attack.kind).value : 0),
    dice: attack.dice,
    bonus: attack.bonus,
    mastery: attack.mastery,
    piercing: attack.piercing,
    allActual: attack.allActual,
    area: attack.area,
    kinds: attack.kinds,
    held: attack.held,
    notches: attack.notches,
    contact: attack.contact,
    against: attack.against,
    technique: attack.technique,
    techniqueLevel: attack.techniqueLevel,
    killChance: attack.killChance,
  }) satisfies Whole<AttackProfile>;

export const attacksOf = ({ variants }: Arm, led: boolean, blind: boolean): readonly AttackProfile[] =>
  variants[(led ? 1 : 0) + (blind ? 2 : 0)] ?? [];

function armOf(weapon: ChaosWeapon, { weapons }: ChaosFighter): Arm {
  const { id, targets, rate, twoHanded, riders, casting, action, attacks } = weapon;
  const variants = [false, true].flatMap((blind) =>
    [false, true].map((led) => attacks.map((attack) => variantOf(attack, led, blind))),
  );
  const held = weapons.findIndex((one) => one.id === id);
  return { weapon, id, targets, rate, twoHanded, riders, casting, action, held, variants };
}

/** What to use on a foe, the best first. It waits until it is asked for, as planning a crowd's turn needs only one. */
export const armsAgainst = (kit: Kit, foe: Kit): readonly Arm[] =>
  (kit.arms[foe.place] ??= armsOf(kit, foe.entrant.fighter));

const armsOf = ({ byWeapon, entrant: { choices, fighter } }: Kit, foe: ChaosFighter): Arm[] =>
  (choices.get(foe) ?? []).map((weapon) => {
    const arm = byWeapon.get(weapon) ?? armOf(weapon, fighter);
    byWeapon.set(weapon, arm);
    return arm;
  });

export function kitsOf(entrants: readonly Entrant<ChaosFighter>[]): Kit[] {
  return entrants.map((entrant, place) => {
    const { leadership, tactics, flanks, remedies } = tacticOf(entrant.fighter, entrant.tactic) ?? {};
    return {
      entrant,
      place,
      leadership,
      tactics,
      flanks,
      remedies,
      tests: testsOf(entrant.fighter),
      arms: [],
      byWeapon: new Map(),
    };
  });
}
