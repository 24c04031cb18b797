import type { Entrant } from "../../forecast/engine";
import {
  Battlefield,
  ROUND_LIMIT,
  type FighterState,
  type FightResult,
  type Tactic,
} from "../../forecast/battlefield";
import type { RollDie } from "../../numbers";
import {
  BEATS,
  DODGE_BEATS,
  isReaction,
  mayAct,
  nextReaction,
  spendBeats,
  tickOf,
  type LostTicks,
} from "../beats";
import { succeeds } from "../checks";
import { damage } from "../damage";
import {
  ABSORB,
  chooseDefense,
  resourcesOf,
  hasCollapsed,
  takeHit,
  type IconFighter,
  type IconWeapon,
  type Supply,
  type IconResources,
} from "./fighter";

/** The world's settings that bear on a fight. */
export interface BeatSettings {
  deflectBeats: number;
  slowMayAct: boolean;
}

/** The lost ticks as one range. That is enough here, as nobody moves and every answer comes on its beat. */
class LostRun implements LostTicks {
  after = 0;
  until = 0;

  has(tick: number): boolean {
    return tick > this.after && tick <= this.until;
  }

  set(tick: number): void {
    this.until = tick;
  }
}

interface IconState extends FighterState, IconResources {
  readonly choices: Entrant<IconFighter>["choices"];
  readonly lost: LostRun;
  /** What it last attacked with, and whom. */
  weapon: IconWeapon | undefined;
  chosenFor: IconState | null;
  /** The attacks that wait for the reaction beat `due`. */
  readonly pending: { weapon: IconWeapon; damage: number }[];
  due: number;
}

function enter({ fighter, side, choices }: Entrant<IconFighter>): IconState {
  const { life, armorLost, layers, supplies } = resourcesOf(fighter);
  const { down } = fighter;
  // No spread: an object that is built by one is several times slower to use.
  return {
    fighter,
    side,
    choices,
    life,
    armorLost,
    layers,
    supplies,
    down,
    lost: new LostRun(),
    foe: null,
    attackers: 0,
    weapon: undefined,
    chosenFor: null,
    pending: [],
    due: 0,
  };
}

function answerPending(
  icon: IconState,
  tick: number,
  field: Battlefield<IconState>,
  { deflectBeats }: BeatSettings,
): void {
  icon.due = 0;
  icon.lost.after = tick;
  for (let hit; (hit = icon.pending.shift());) {
    const answer = icon.down ? ABSORB : chooseDefense(icon, hit.weapon, hit.damage);
    const { choice: cause } = answer;
    if (cause !== "absorb") {
      const beats = cause === "dodge" ? DODGE_BEATS : deflectBeats;
      spendBeats(icon.lost, icon.fighter.open, { tick, beats, cause });
    }
    if (takeHit(icon, hit.damage, answer, field.rollDie) && hasCollapsed(icon)) field.fell(icon);
  }
}

const isSpent = (supply: Supply | undefined): boolean => supply?.ammo === 0 || supply?.capacity === 0;

function rearm(icon: IconState, foe: IconState): void {
  icon.weapon = icon.choices.get(foe.fighter)?.find(({ supply }) => !isSpent(icon.supplies[supply]));
  icon.chosenFor = foe;
}

function attack(icon: IconState, tick: number, field: Battlefield<IconState>, timing: BeatSettings): void {
  const foe = field.foeOf(icon);
  if (!foe) return;
  if (foe !== icon.chosenFor || (icon.weapon && isSpent(icon.supplies[icon.weapon.supply]))) rearm(icon, foe);
  const { weapon } = icon;
  if (!weapon) return;
  const { target, multiplier, maxDamage } = weapon;
  const supply = icon.supplies[weapon.supply];
  if (supply?.ammo) supply.ammo--;
  const roll = field.rollDie(100);
  if (!succeeds({ roll, target })) return;
  foe.pending.push({ weapon, damage: damage({ roll, multiplier, maxDamage }) });
  foe.due ||= nextReaction(tick, foe.fighter.open, foe.lost);
  if (foe.due === tick) answerPending(foe, tick, field, timing);
}

/** Returns a function that plays one fight as the tracker would: in each beat the answers, then attacks by PA. */
export function stage(
  entrants: readonly Entrant<IconFighter>[],
  tactics: readonly [Tactic, Tactic],
  timing: BeatSettings,
): (rollDie: RollDie) => FightResult {
  const order = entrants
    .map(({ fighter: { pa, name, open } }, index) => ({ pa, name, open, index }))
    .sort((a, b) => b.pa - a.pa || a.name.localeCompare(b.name));
  const placesOf = (test: (open: readonly number[]) => boolean): number[] =>
    order.filter(({ open }) => test(open)).map(({ index }) => index);
  const beats = BEATS.map((beat) => ({
    beat,
    reacting: placesOf((open) => isReaction(beat) && open.includes(beat)),
    acting: placesOf((open) => mayAct(beat, open, timing.slowMayAct)),
  })).filter(({ reacting, acting }) => reacting.length + acting.length);

  return (rollDie) => {
    const icons = entrants.map(enter);
    const field = new Battlefield(icons, tactics, rollDie);
    let round = 0;
    // A blow that is under way still lands after its side has fallen.
    while (round < ROUND_LIMIT && (field.isContested || icons.some(({ due }) => due))) {
      round++;
      for (const { beat, reacting, acting } of beats) {
        const tick = tickOf(round, beat);
        for (const index of reacting) {
          const icon = icons[index];
          if (icon?.due === tick) answerPending(icon, tick, field, timing);
        }
        for (const index of acting) {
          const icon = icons[index];
          if (icon && !icon.down && !icon.lost.has(tick)) attack(icon, tick, field, timing);
        }
      }
    }
    return field.end(Math.max(1, round));
  };
}
