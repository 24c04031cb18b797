import type { Entrant } from "../../forecast/engine";
import { Field, ROUND_LIMIT, type Body, type Fight, type Tactic } from "../../forecast/field";
import type { RollDie } from "../../numbers";
import { beatOf, BEATS, DODGE_BEATS, mayAct, nextReaction, roundOf, spendBeats, type Cause } from "../beats";
import { succeeds } from "../checks";
import { damage } from "../damage";
import {
  ABSORB,
  answerTo,
  fresh,
  hasCollapsed,
  takeBlow,
  type IconFighter,
  type IconWeapon,
  type Wearing,
} from "./fighter";

/** The world's settings that bear on a fight. */
export interface Timing {
  deflectBeats: number;
  slowMayAct: boolean;
}

interface Icon extends Body, Wearing {
  readonly choices: Entrant<IconFighter>["choices"];
  readonly lost: Map<number, Cause>;
  /** The attacks that wait for the reaction beat `due`. */
  readonly pending: { weapon: IconWeapon; damage: number }[];
  due: number;
}

function enter({ fighter, side, choices }: Entrant<IconFighter>): Icon {
  const { life, armorLost, layers, supplies } = fresh(fighter);
  const { down } = fighter;
  const lost = new Map<number, Cause>();
  // No spread: an object that is built by one is several times slower to use.
  return { fighter, side, choices, life, armorLost, layers, supplies, down, lost, foe: null, attackers: 0, pending: [], due: 0 };
}

function answerPending(icon: Icon, tick: number, field: Field<Icon>, { deflectBeats }: Timing): void {
  for (const { weapon, damage } of icon.pending) {
    const answer = icon.down ? ABSORB : answerTo(icon, weapon, damage);
    const { choice: cause } = answer;
    if (cause !== "absorb") {
      const beats = cause === "dodge" ? DODGE_BEATS : deflectBeats;
      spendBeats(icon.lost, icon.fighter.open, { tick, beats, cause });
    }
    if (takeBlow(icon, damage, answer, field.rollDie) && hasCollapsed(icon)) field.fell(icon);
  }
  icon.pending.length = 0;
  icon.due = 0;
}

function attack(icon: Icon, tick: number, field: Field<Icon>, timing: Timing): void {
  const foe = field.foeOf(icon);
  const { supplies } = icon;
  const isUsable = ({ supply }: IconWeapon): boolean =>
    supplies[supply]?.ammo !== 0 && supplies[supply]?.capacity !== 0;
  const weapon = foe && icon.choices.get(foe.fighter)?.find(isUsable);
  if (!weapon) return;
  const { target, multiplier, maxDamage } = weapon;
  const supply = supplies[weapon.supply];
  if (supply?.ammo) supply.ammo--;
  const roll = field.rollDie(100);
  if (!succeeds({ roll, target })) return;
  foe.pending.push({ weapon, damage: damage({ roll, multiplier, maxDamage }) });
  foe.due ||= nextReaction(tick, foe.fighter.open, foe.lost);
  if (foe.due === tick) answerPending(foe, tick, field, timing);
}

/** Beat by beat, as the tracker runs: the answers that are due, and then the attacks from the highest PA down. */
export function stage(
  entrants: readonly Entrant<IconFighter>[],
  tactics: readonly [Tactic, Tactic],
  timing: Timing,
): (rollDie: RollDie) => Fight {
  const order = entrants
    .map(({ fighter }, index) => ({ ...fighter, index }))
    .sort((a, b) => b.pa - a.pa || a.name.localeCompare(b.name));
  const turns = order.map(({ index }) => index);
  const acting = BEATS.map((beat) =>
    order.filter(({ open }) => mayAct(beat, open, timing.slowMayAct)).map(({ index }) => index),
  );

  return (rollDie) => {
    const icons = entrants.map(enter);
    const field = new Field(icons, tactics, rollDie);
    let tick = 0;
    // A blow that is under way still lands after its side has fallen.
    while (tick < ROUND_LIMIT * BEATS.length && (field.isContested || icons.some(({ due }) => due))) {
      tick++;
      for (const index of turns) {
        const icon = icons[index];
        if (icon?.due === tick) answerPending(icon, tick, field, timing);
      }
      for (const index of acting[beatOf(tick) - 1] ?? []) {
        const icon = icons[index];
        if (icon && !icon.down && !icon.lost.has(tick)) attack(icon, tick, field, timing);
      }
    }
    return field.end(Math.max(1, roundOf(tick)));
  };
}
