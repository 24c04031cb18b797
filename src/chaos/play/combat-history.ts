import { attacksPerRound, rateFor, readyRound, type Facing } from "../../rules/chaos";
import { actorAt } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { combatantOf } from "../../platform/scene";
import { FighterModel } from "../models/fighter";
import type { WeaponModel } from "../models/weapon";

/** A round of one combat. Outside any, the id is blank. */
export interface CombatRound {
  combat: string;
  round: number;
}

/** An attack made in a combat, as it is noted on the attacker. Undoing the attack removes it. */
export interface AttackNote extends CombatRound {
  weapons: string[];
  /** The UUID of the foe, in melee. */
  foe: string;
  /** It was rolled in private. */
  secret?: boolean;
}

export function combatRoundOf(actor: Actor): CombatRound {
  const combat = combatantOf(actor)?.parent;
  return { combat: combat?.id ?? "", round: combat?.round ?? 0 };
}

/** The attacks that a fighter has made in the present combat, oldest first. */
function attacksThisCombat(model: FighterModel): AttackNote[] {
  const notes = model.notesOf<AttackNote>().filter((note): note is AttackNote => Array.isArray(note.weapons));
  const combat = notes.length && combatRoundOf(model.parent).combat;
  return notes.filter((note) => note.combat === combat);
}

/** The last foe that a fighter attacked in melee, while that foe still stands. */
export function primeOpponent(model: FighterModel): { foe: Actor; secret: boolean } | null {
  const note = attacksThisCombat(model).findLast(({ foe }) => foe);
  const foe = note && modelOf(actorAt(note.foe), FighterModel);
  return foe && !foe.isDown ? { foe: foe.parent, secret: !!note.secret } : null;
}

export function facingOf(defender: FighterModel, attackerUuid: string): Facing {
  if (defender.isDown) return "unconscious";
  const caught = (["paralyzed", "surprised", "blind"] as const).find((id) =>
    defender.parent.statuses.has(id),
  );
  const prime = primeOpponent(defender);
  return caught ?? (prime ? (prime.foe.uuid === attackerUuid ? "prime" : "elsewhere") : "free");
}

/** The round that a slow weapon, or one that has had both its shots, must wait for. Null when it is ready. */
export function roundWhenReady(model: FighterModel, weapon: WeaponModel): number | null {
  const rate = rateFor(weapon, model.race.mighty);
  if (rate === "normal") return null;
  const { round } = combatRoundOf(model.parent);
  const recent = attacksThisCombat(model).filter(
    (note) => note.weapons.includes(weapon.id) && note.round <= round && readyRound(rate, note.round) > round,
  );
  const last = recent.at(-1);
  return last && recent.length >= attacksPerRound(rate) ? readyRound(rate, last.round) : null;
}

/** The weapon that a fighter last attacked with in this combat, or else the first that they hold. */
export function weaponInHand(model: FighterModel): WeaponModel | undefined {
  const [last, held] = [attacksThisCombat(model).at(-1), model.weaponsInUse];
  return held.find(({ id, natural }) => (last ? last.weapons.includes(id) : !natural));
}

/** The two-handed weapon that stops the shield counting. Looks at the weapon last used in this combat, or else at all held. */
export function twoHandedWeaponOf(model: FighterModel): WeaponModel | undefined {
  const held = model.weaponsInUse.filter(({ natural }) => !natural);
  if (!held.some(({ twoHanded }) => twoHanded)) return undefined;
  const last = attacksThisCombat(model)
    .flatMap(({ weapons }) => held.filter(({ id }) => weapons.includes(id)))
    .slice(-1);
  const wielded = last.length ? last : held;
  return wielded.every(({ twoHanded }) => twoHanded) ? wielded[0] : undefined;
}
