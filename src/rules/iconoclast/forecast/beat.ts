// What one icon does in one beat: it answers attacks, or it heals, moves and attacks.
import { afflict, countUse, feelBlows, isReady, perform } from "../../forecast/abilities";
import { discardAmounts, patientsOf, rollAmounts, type Remedy } from "../../forecast/action";
import { isHeld } from "../../forecast/conditions";
import { struggle } from "../../forecast/suffer";
import type { Intent } from "../../forecast/turn-plan";
import { DODGE_BEATS, movementBeatCosts, nextReaction, spendBeats } from "../beats";
import { succeeds } from "../checks";
import { damage } from "../damage";
import {
  ABSORB,
  chooseDefense,
  isPower,
  isSpent,
  takeHit,
  type IconAttack,
  type IconPower,
  type IconWeapon,
  type Supply,
} from "./fighter";
import { REACH } from "./ground";
import { gapBetween, NO_BLOWS, type Aim, type Fight, type IconState } from "./icon";

const isHelpless = ({ down, conditions }: IconState, tick: number): boolean =>
  down || conditions.paralyzed > tick;

function answerPending(icon: IconState, fight: Fight): void {
  const { field, ground, deflectBeats, now: tick } = fight;
  icon.due = 0;
  if (!icon.lost.has(tick)) icon.lost.after = tick;
  const { pending } = icon;
  icon.pending = NO_BLOWS;
  for (const hit of pending) {
    const answer = isHelpless(icon, tick)
      ? ABSORB
      : chooseDefense(icon, hit.weapon, hit.damage, ground.sight(icon.conditions, tick));
    const { choice: cause } = answer;
    if (cause !== "absorb") {
      const beats = cause === "dodge" ? DODGE_BEATS : deflectBeats;
      spendBeats(icon.lost, icon.fighter.open, { tick, beats, cause });
    }
    if (!takeHit(icon, hit.weapon, hit.damage, answer, field.rollDie)) continue;
    if (hit.rider) afflict(fight, hit.striker, icon, hit.rider);
    fight.settle(icon);
    if (icon.charges.length) feelBlows(fight, icon, hit.striker, [hit.roll]);
  }
}

function usePower(
  icon: IconState,
  { id, cost, action }: IconPower | Remedy,
  on: IconState[],
  fight: Fight,
): void {
  icon.meta -= cost;
  countUse(icon, id, fight.round);
  perform(fight, icon, on, rollAmounts(action, fight.field.rollDie, on.length));
}

/** Null if nobody needs it, or it cannot be paid for. */
function healingBy(
  healer: IconState,
  { field, harm, round }: Fight,
): { use: Remedy; targets: IconState[] } | null {
  if (!healer.remedies || !field.isContested) return null;
  for (const use of healer.remedies) {
    if (use.cost > healer.meta || !isReady(healer, use.id, round)) continue;
    const targets = patientsOf(healer, use, field.bodies, harm);
    if (targets.length) return { use, targets };
  }
  return null;
}

/** Cover is lost by leaving it, and is no help against someone who has come around it. */
function targetOf(icon: IconState, weapon: IconWeapon, foe: IconState, { ground, now: tick }: Fight): number {
  const gap = gapBetween(icon, foe);
  const isExposed = foe.movedIn > 0 || (icon.movedIn > 0 && gap <= REACH);
  return (
    weapon.target +
    ground.sight(icon.conditions, tick) +
    (weapon.ranged ? ground.range(gap, weapon.longGun) : 0) +
    (isExposed ? 0 : ground.cover(foe.side))
  );
}

const isLeft = (supply?: Supply): boolean => !supply || !(isSpent(supply.ammo) || isSpent(supply.capacity));

function canUse(icon: IconState, attack: IconAttack, { round }: Fight): boolean {
  if (isPower(attack)) return attack.cost <= icon.meta && isReady(icon, attack.id, round);
  return isLeft(icon.supplies[attack.supply]);
}

function attackInReach(icon: IconState, foe: IconState, fight: Fight): IconAttack | null {
  for (const attack of icon.entrant.closeChoices.get(foe.fighter) ?? [])
    if (canUse(icon, attack, fight)) return attack;
  return null;
}

function firstShot(
  icon: IconState,
  ranked: IconState["entrant"]["choices"],
  foe: IconState,
  fight: Fight,
): IconAttack | null {
  for (const attack of ranked.get(foe.fighter) ?? []) {
    if (!canUse(icon, attack, fight)) continue;
    if (isPower(attack) || (attack.ranged && targetOf(icon, attack, foe, fight) >= 1)) return attack;
  }
  return null;
}

/** The best attack that can hit from here. Null if there is none, or the icon was told to use a melee weapon. */
function attackFromAfar(icon: IconState, foe: IconState, fight: Fight): IconAttack | null {
  const { choices, closeChoices, weapon: chosen } = icon.entrant;
  const inReach = chosen ? attackInReach(icon, foe, fight) : null;
  if (inReach && inReach.id === chosen && !isPower(inReach) && !inReach.ranged) return null;
  // What had no chance at the start may have one by now.
  return firstShot(icon, choices, foe, fight) ?? firstShot(icon, closeChoices, foe, fight);
}

const MOVE_BEATS: number[] = [];

/** The beats that this many yards in one round cost. They are kept, as working one out costs more than an attack. */
const beatsToMove = (yards: number): number =>
  (MOVE_BEATS[yards] ??= movementBeatCosts([{ tick: 1, yards }])[0]?.beats ?? 0);

/** Moves toward a foe by what is left of this round's Speed, and loses the beats that the tracker charges for it. */
function advance(icon: IconState, foe: IconState, { round, now: tick }: Fight): void {
  const { speed, open } = icon.fighter;
  const before = icon.movedIn === round ? icon.yards : 0;
  const yards = Math.min(gapBetween(icon, foe) - REACH, Math.max(1, Math.floor(speed)) - before);
  if (yards <= 0 || isHeld(icon.conditions, tick)) return;
  icon.position += Math.sign(foe.position - icon.position) * yards;
  icon.moves++;
  icon.movedIn = round;
  icon.yards = before + yards;
  const beats = beatsToMove(icon.yards) - beatsToMove(before);
  if (!beats) return;
  icon.lost.after = tick;
  spendBeats(icon.lost, open, { tick, beats, cause: "move" });
  icon.due &&= nextReaction(tick, open, icon.lost);
}

/** Picks an attack, after moving if none can hit from here. */
function engage(icon: IconState, foe: IconState, fight: Fight): IconAttack | null {
  if (gapBetween(icon, foe) > REACH) {
    const shot = attackFromAfar(icon, foe, fight);
    if (shot) return shot;
    advance(icon, foe, fight);
    if (gapBetween(icon, foe) > REACH) return null;
  }
  return attackInReach(icon, foe, fight);
}

function takeAim(icon: IconState, weapon: IconWeapon, foe: IconState, fight: Fight): Aim {
  const aim = {
    foe,
    weapon,
    supply: icon.supplies[weapon.supply],
    target: targetOf(icon, weapon, foe, fight),
    sight: fight.ground.sight(icon.conditions, fight.now),
    moves: icon.moves + foe.moves,
  };
  // An ability may become ready, and a chosen weapon may become a reason to close in.
  const mayChange = icon.charges.length || (icon.entrant.weapon && gapBetween(icon, foe) > REACH);
  icon.aim = mayChange ? null : aim;
  return aim;
}

/** Whether `engage` and `takeAim` would come to the same again. An attack that has run out never comes back. */
const isSteady = ({ foe, supply, sight, moves }: Aim, icon: IconState, { ground, now }: Fight): boolean =>
  foe === icon.foe &&
  !foe.down &&
  moves === icon.moves + foe.moves &&
  sight === ground.sight(icon.conditions, now) &&
  isLeft(supply);

/** Gives a foe a hit to answer, at once if they can. */
function land(icon: IconState, { foe, weapon }: Aim, roll: number, fight: Fight): void {
  const { field, now: tick } = fight;
  const { multiplier, maxDamage } = weapon;
  const rider = weapon.rider && rollAmounts(weapon.rider, field.rollDie);
  const blow = { striker: icon, weapon, roll, damage: damage({ roll, multiplier, maxDamage }), rider };
  foe.pending = foe.pending.length ? [...foe.pending, blow] : [blow];
  foe.due = isHelpless(foe, tick) ? tick : foe.due || nextReaction(tick, foe.fighter.open, foe.lost);
  if (foe.due === tick) answerPending(foe, fight);
}

function strike(icon: IconState, aim: Aim, fight: Fight): void {
  const { weapon, supply, target } = aim;
  const { rollDie } = fight.field;
  if (supply?.ammo) supply.ammo--;
  const roll = rollDie(100);
  if (succeeds({ roll, target })) land(icon, aim, roll, fight);
  // A card rolls its rider's dice, hit or miss.
  else if (weapon.rider) discardAmounts(weapon.rider, rollDie);
}

function attackAnew(icon: IconState, fight: Fight): void {
  const foe = fight.field.foeOf(icon);
  const attack = foe && engage(icon, foe, fight);
  icon.aim = null;
  if (!attack) return;
  if (isPower(attack)) usePower(icon, attack, fight.field.around(foe, attack.targets ?? 1), fight);
  else strike(icon, takeAim(icon, attack, foe, fight), fight);
}

/** An icon's first turn of a round brings its rolls to get out of holds. */
function beginTurn(icon: IconState, fight: Fight): void {
  icon.turnIn = fight.now;
  if (icon.conditions.lasting.length) struggleOnce(icon, fight);
}

function struggleOnce(icon: IconState, { harm, field, round, now }: Fight): void {
  if (icon.struggledIn === round || isHelpless(icon, now)) return;
  icon.struggledIn = round;
  struggle(harm, icon, now, field.rollDie);
}

export function react(icon: IconState, fight: Fight): void {
  beginTurn(icon, fight);
  if (icon.due === fight.now) answerPending(icon, fight);
}

export function act(icon: IconState, fight: Fight): void {
  const { now: tick } = fight;
  beginTurn(icon, fight);
  if (isHelpless(icon, tick) || icon.lost.has(tick)) return;
  const healing = icon.remedies && icon.meta >= icon.leastMeta && healingBy(icon, fight);
  if (healing) return usePower(icon, healing.use, healing.targets, fight);
  const { aim } = icon;
  if (aim && isSteady(aim, icon, fight)) strike(icon, aim, fight);
  else attackAnew(icon, fight);
}

/** What `act` would use, and on whom. A melee weapon may need a move first. */
export function intentOf(icon: IconState, fight: Fight): Intent<IconAttack, IconState> | null {
  const healing = healingBy(icon, fight);
  if (healing) return healing;
  const foe = fight.field.foeOf(icon);
  const use =
    foe &&
    ((gapBetween(icon, foe) > REACH && attackFromAfar(icon, foe, fight)) || attackInReach(icon, foe, fight));
  return use && { use, targets: fight.field.around(foe, use.targets ?? 1) };
}
