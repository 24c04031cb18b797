import {
  attackTerms,
  avFromChance,
  CIRCUMSTANCE_NAMES,
  DAMAGE_IN_WATER,
  isSpell,
  masteryDamage,
  misfitOf,
  PLAIN_ATTACK,
  techniqueOf,
  TECHNIQUES,
  type AttackKind,
  type AttackProfile,
  type Circumstance,
  type Misfit,
  type TechniqueId,
} from "../../rules/chaos";
import { totalOf, type Term } from "../../rules/numbers";
import { t } from "../../platform/text";
import { available } from "../../exchange";
import type { ActorModel } from "../../models/actor";
import { bonusTerms } from "../../models/effects";
import { ammoLeft } from "../../ui/actions/ammunition";
import type { FighterModel } from "../models/fighter";
import { readFormula } from "../models/item";
import { MonsterModel } from "../models/monster";
import type { SkillModel } from "../models/skill";
import type { SpellModel } from "../models/spell";
import { WeaponModel } from "../models/weapon";
import { castingOf, type PumpChoices } from "./pumps";

export type WeaponOrSpell = WeaponModel | SpellModel;

/** What the options dialog chooses. These are also the keys of a macro's `situation`. */
export type AttackChoices = Partial<Record<Circumstance, boolean>> &
  PumpChoices & {
    against?: "" | "dv1" | "dv2";
    /** "automatic" adds a technique such as Backstabbing against each target that it works on. */
    technique?: "" | "automatic" | TechniqueId;
    thrown?: boolean;
    av?: number;
    damage?: number;
  };

/** A blow is one attack with one weapon or spell. This is one before its dice: its numbers, and the skills to credit. */
export interface PreparedBlow {
  name: string;
  item: string;
  attack: AttackProfile;
  terms: Term[];
  damageTerms: Term[];
  skill: string;
  techniqueSkill: string;
  /** Nobody chose its technique, which is left out where it does not work. */
  automatic?: true;
  /** "offStack" if that leaves one fewer in hand. Only cards of earlier formats have "away", which drops the weapon. */
  thrown?: "away" | "offStack" | "oneOfMany";
  misfit?: Misfit;
}

export const automaticTechniques = (model: FighterModel): TechniqueId[] =>
  model.kept(automaticTechniques, () =>
    TECHNIQUES.flatMap(({ id, skill, automatic }) => (automatic && model.skillWith(skill) ? id : [])),
  );

function wantedTechnique(
  model: FighterModel,
  kind: AttackKind,
  { technique }: AttackChoices,
): TechniqueId | null {
  if (isSpell(kind) || !technique) return null;
  if (technique !== "automatic") return technique;
  return (
    automaticTechniques(model).find((id) => techniqueOf({ technique: id, kind })?.weapons === kind) ?? null
  );
}

export const attackKindOf = (source: WeaponOrSpell, { thrown }: AttackChoices = {}): AttackKind | null =>
  source instanceof WeaponModel
    ? source.missile || source.isThrown(thrown)
      ? "missile"
      : "melee"
    : source.attackKind;

/** The attack options that the fighter's conditions switch on. */
export const conditionChoices = (model: FighterModel): AttackChoices =>
  model.kept(conditionChoices, () => {
    const set = ["blind", "averting", "mounted", "inWater"].map((key) => [
      key,
      model.parent.statuses.has(key),
    ]);
    return { ...Object.fromEntries(set), leadership: model.boons.leadership > 0 };
  });

function avTerms(
  model: FighterModel,
  kind: AttackKind,
  skill: SkillModel | undefined,
  choices: AttackChoices,
  fixedAv?: number,
): Term[] {
  const baseAv = fixedAv ?? (model instanceof MonsterModel ? model.av : null);
  const terms = attackTerms({
    kind,
    level: baseAv ?? skill?.level ?? 0,
    dexterity: fixedAv ? 0 : model.modifierOf("dexterity"),
    race: fixedAv ? { av: 0, missileAv: 0 } : model.race,
    circumstances: CIRCUMSTANCE_NAMES.filter((key) => choices[key]),
    hasGazeEvasion: !!choices.averting && !!model.skillWith("gazeEvasion"),
    technique: wantedTechnique(model, kind, choices),
    parrying: model.boons.parryDv1 + model.boons.parryDv2,
  });
  return [
    ...terms.map((term) => (baseAv !== null && term.key === "level" ? { ...term, key: "av" } : term)),
    ...(baseAv === null && skill?.kind === "leveled" ? skill.effectTerms : []),
    ...bonusTerms(model, "bonus.av"),
    ...(kind === "missile" ? bonusTerms(model, "bonus.missileAv") : []),
  ];
}

/** Why a weapon does not fit a character's hands. It is only ever a warning. */
function misfitFor(model: FighterModel, weapon: WeaponModel): Misfit | null {
  const size = model.body.wields ?? model.race.size;
  if (size === "man" || weapon.natural || !model.characteristics) return null;
  const { dice } = readFormula(weapon.damage);
  return dice && misfitOf(size, weapon.key, dice);
}

export function sizeWarning(model: FighterModel, weapon: WeaponModel): string {
  const misfit = misfitFor(model, weapon);
  return misfit ? t(`Chaos.Sheet.${misfit}`, { name: weapon.parent.name }) : "";
}

/** How often a weapon strikes in a round. Only a monster has a full attack. */
export const strikesOf = (model: FighterModel, { attacks }: WeaponModel): number =>
  model instanceof MonsterModel ? attacks : Math.min(1, attacks);

/** Our ruling: a weapon lies where it was thrown, and leaves the rest of its stack or its ammunition in hand. */
const throwOf = (model: FighterModel, weapon: WeaponModel): PreparedBlow["thrown"] =>
  strikesOf(model, weapon) > 1 || weapon.ammo !== null ? "oneOfMany" : "offStack";

/** How many of a weapon have not been thrown, counting what cards are about to do. */
export const inHand = (model: ActorModel, item: string): number =>
  Math.max(1, available(model, { item, path: "quantity" })) - available(model, { item, path: "thrown" });

const nonzeroTerms = (values: Record<string, number>): Term[] =>
  Object.keys(values)
    .filter((key) => values[key])
    .map((key) => ({ key, value: values[key] ?? 0 }));

/**
 * Works out a fighter's blow with a weapon or spell, ignoring a technique that they lack.
 * Null for a spell that attacks nobody, or dice that cannot be read.
 */
export function prepareBlow(
  model: FighterModel,
  source: WeaponOrSpell,
  choices = conditionChoices(model),
): PreparedBlow | null {
  const kind = attackKindOf(source, choices);
  const { dice } = readFormula(source.damage);
  if (!kind || !dice) return null;
  const weapon = source instanceof WeaponModel ? source : null;
  const thrown = weapon?.isThrown(choices.thrown) && throwOf(model, weapon);
  const misfit = weapon && misfitFor(model, weapon);
  const fixedAv = weapon?.bodyAttack?.fixedAv;
  const skill = weapon ? model.skillFor(weapon, !!thrown) : model.skillWith("magic");
  const wanted = wantedTechnique(model, kind, choices);
  const form = techniqueOf({ technique: wanted, kind });
  const techniqueSkill = form && model.skillWith(form.skill);
  const technique = techniqueSkill ? wanted : null;
  const gains = source instanceof WeaponModel ? null : castingOf(source, choices).gains;

  const terms = [
    ...avTerms(model, kind, skill, { ...choices, technique: technique ?? "" }, fixedAv),
    ...nonzeroTerms({
      weapon: weapon?.av ?? 0,
      pumps: avFromChance(gains?.chance ?? 0),
      other: choices.av ?? 0,
    }),
  ];
  const damageTerms = [
    ...nonzeroTerms({
      strength: kind === "melee" && !fixedAv ? model.modifierOf("strength") : 0,
      pumps: gains?.damage ?? 0,
      inWater: weapon && choices.inWater ? DAMAGE_IN_WATER : 0,
      other: choices.damage ?? 0,
    }),
    ...(weapon ? bonusTerms(model, "bonus.damage") : []),
  ];
  const attack: AttackProfile = {
    ...PLAIN_ATTACK,
    kind,
    dice,
    technique,
    allActual: source.allActual,
    area: source.area,
    kinds: source.damageKinds,
    av: totalOf(terms),
    bonus: totalOf(damageTerms),
    mastery: kind === "melee" ? masteryDamage(skill?.levelInPlay ?? 0) : 0,
    piercing: !!weapon?.piercing,
    held: !!weapon && !weapon.natural,
    notches: !!weapon?.canNotch,
    contact: kind === "touch" || (kind === "melee" && !!weapon?.natural),
    against: choices.against || null,
    techniqueLevel: techniqueSkill?.levelInPlay ?? 0,
    killChance: techniqueSkill && form.kills ? techniqueSkill.levelInPlay * techniqueSkill.killChance : 0,
  };
  return {
    name: source.parent.name,
    item: source.id,
    attack,
    terms,
    damageTerms,
    skill: skill?.creditId ?? "",
    techniqueSkill: techniqueSkill?.creditId ?? "",
    ...(technique && choices.technique === "automatic" && { automatic: true }),
    ...(thrown && { thrown }),
    ...(misfit && { misfit }),
  };
}

/** The blow that the fighter's conditions alone make. A sheet asks for it for the damage, the button and the best AV. */
export const plainBlow = (model: FighterModel, source: WeaponOrSpell): PreparedBlow | null =>
  model.kept(source, () => prepareBlow(model, source));

/** The weapon in use that has the highest AV, with that AV's terms. */
export function bestAv(model: FighterModel): { weapon?: WeaponModel; terms: Term[] } {
  const all = model.weaponsInUse.flatMap((weapon) => {
    const blow = plainBlow(model, weapon);
    return blow ? { weapon, terms: blow.terms } : [];
  });
  const [best] = all.sort((a, b) => totalOf(b.terms) - totalOf(a.terms));
  return best ?? { terms: avTerms(model, "melee", model.skillWith("brawling"), conditionChoices(model)) };
}

/** A weapon's notches, with those that a card is about to add. */
export const notchesOn = (model: FighterModel, { id }: WeaponModel): number =>
  available(model, { item: id, path: "notches" });

/** Why a weapon cannot be used, counting what cards are about to do to it. Null if it can. */
export function hindranceOf(model: FighterModel, weapon: WeaponModel): WeaponModel["hindrance"] {
  if (weapon.bodyAttack) return null;
  if (weapon.hindrance) return weapon.hindrance;
  if (weapon.canNotch && notchesOn(model, weapon) >= weapon.notchesInAll) return "broken";
  if (available(model, { item: weapon.id, path: "dropped" }) || inHand(model, weapon.id) < 1)
    return "dropped";
  return ammoLeft(model, weapon) ? null : "empty";
}

/** A full attack, such as claw, claw and bite: each melee weapon in use as often as it strikes, or else each missile. */
export function fullAttackWeapons(model: FighterModel): WeaponModel[] {
  const blows = model.weaponsInUse
    .filter((weapon) => !hindranceOf(model, weapon))
    .flatMap((weapon) =>
      Array.from({ length: Math.min(strikesOf(model, weapon), ammoLeft(model, weapon)) }, () => weapon),
    );
  const melee = blows.filter(({ missile }) => !missile);
  return melee.length ? melee : blows;
}

/** Such as "Claw / Claw / Bite". Blank if a full attack would be a single blow. */
export function fullAttackName(model: FighterModel): string {
  const names = fullAttackWeapons(model).map(({ parent }) => parent.name);
  if (names.length < 2) return "";
  return names.length > 4 ? t("Chaos.Sheet.blows", { count: names.length }) : names.join(" / ");
}
