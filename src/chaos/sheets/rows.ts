// The values of each list on a fighter's sheet.
import { masteryDamage, rateFor, rating, ratingOf, usesBareRating } from "../../rules/chaos";
import { joined, signed, t } from "../../platform/text";
import { aimOf, type Aim } from "../../ui/aim";
import { ammoControls, barOf, rowOf, rowWith, smallInput } from "../../ui/sheets/values";
import { schematicLabel } from "../learning/progress";
import type { FighterModel } from "../models/fighter";
import { readFormula } from "../models/item";
import { ProtectionModel } from "../models/protection";
import { SkillModel } from "../models/skill";
import { SpellModel } from "../models/spell";
import { WeaponModel } from "../models/weapon";
import { hasUnseenRoll, knownCount } from "../play/blind";
import { plainBlow, sizeWarning, type WeaponOrSpell, strikesOf } from "../play/blow";
import { bodyAttacksOf } from "../play/body-attacks";
import { roundWhenReady, twoHandedWeaponOf } from "../play/combat-history";
import { houseRules } from "../settings";
import { damageText } from "../text";

/** The damage with what is added to it, and the numbers on the button. */
function attackOf(
  model: FighterModel,
  source: WeaponOrSpell,
  subject: Item | string = source.parent,
): { damage: string; aim: Aim | null } {
  const blow = plainBlow(model, source);
  return { damage: blow ? damageText(blow.attack) : "", aim: aimOf(model, subject) };
}

function throwLabel(model: FighterModel, { parent }: WeaponModel): string {
  const aim = aimOf(model, parent, { situation: { thrown: true } });
  return aim ? t("Chaos.Sheet.throw", { aim: joined(aim.number, aim.chance) }) : "";
}

export function weaponWarning(model: FighterModel, weapon: WeaponModel): string {
  if (weapon.hindrance) return t(`Chaos.Sheet.${weapon.hindrance}`);
  const round = roundWhenReady(model, weapon);
  return readFormula(weapon.damage).problem ?? (round ? t("Chaos.Card.notReady", { round }) : "");
}

/** A monster's natural attacks are among its weapons. */
export const bodyAttackRows = (model: FighterModel): object[] =>
  (model.characteristics ? bodyAttacksOf(model) : []).map((weapon) => {
    const { damage, ...attack } = attackOf(model, weapon, weapon.key);
    const { key } = weapon;
    return {
      ...rowOf(weapon),
      ...attack,
      key,
      detail: joined(damage, key === "tail" && t("Chaos.Sheet.tail")),
    };
  });

export const weaponRows = (model: FighterModel): object[] =>
  model.itemsOf(WeaponModel).map((weapon) => {
    const { damage, aim } = attackOf(model, weapon);
    const rate = rateFor(weapon, model.race.mighty);
    const skill = model.skillFor(weapon);
    const notches = weapon.canNotch ? knownCount(weapon, "notches") : 0;
    const detail = joined(
      strikesOf(model, weapon) > 1 ? `${weapon.attacks} × ${damage}` : damage,
      weapon.actionNote,
      ...weapon.traits,
      rate !== "normal" && t(`Chaos.Rate.${rate}`),
      skill
        ? t("Chaos.Sheet.level", { level: skill.levelInPlay })
        : !!model.characteristics && t("Chaos.Sheet.untrained"),
      weapon.quantity > 1 && weapon.inHand > 0 && t("Chaos.Sheet.inHand", { count: weapon.inHand }),
      weapon.canNotch && t("Chaos.Sheet.notches", { notches, limit: weapon.notchLimit }),
    );
    return {
      ...rowWith(weapon, detail),
      aim,
      warning: joined(weaponWarning(model, weapon), sizeWarning(model, weapon)),
      thrown: weapon.canBeThrown && !weapon.missile && weapon.inHand > 0 && throwLabel(model, weapon),
      ammo: ammoControls(weapon),
      dropped: weapon.dropped || weapon.thrown,
      mayMend: notches && !weapon.isBroken,
    };
  });

/** Why a suit or shield that is in use adds nothing. */
function protectionWarning(model: FighterModel, worn: ProtectionModel, counted?: ProtectionModel): string {
  if (!worn.points.value) return t("Chaos.Sheet.destroyed");
  if (!worn.equipped || !counted) return "";
  if (counted !== worn) return t("Chaos.Sheet.oneCounts", { name: counted.parent.name });
  const weapon = worn.kind === "shield" && twoHandedWeaponOf(model);
  return weapon ? t("Chaos.Sheet.bothHands", { name: weapon.parent.name }) : "";
}

export function protectionRows(model: FighterModel): object[] {
  const bareRating = usesBareRating({ npc: !model.isPlayerCharacter }, houseRules());
  const counted = { armor: model.armor, shield: model.shield };
  return model.itemsOf(ProtectionModel).map((worn) => {
    const value = ratingOf(worn.protection, bareRating);
    const label = t(`Chaos.Rating.${worn.kind}`);
    const detail = joined(`${label} ${value}`, bareRating && t("Chaos.House.npcArmor"), worn.actionNote);
    return {
      ...rowWith(worn, detail),
      warning: protectionWarning(model, worn, counted[worn.kind]),
      wear: bareRating
        ? barOf({ value, max: rating(worn.points.max) }, label)
        : barOf(worn.points, t(`Chaos.Points.${worn.kind}`)),
    };
  });
}

export function skillRows(model: FighterModel): object[] {
  const melee = new Set(
    model.itemsOf(WeaponModel).flatMap((one) => (one.missile ? [] : model.skillFor(one))),
  );
  return model.itemsOf(SkillModel).map((skill) => {
    const { kind, levelInPlay: level, definition, currentBase: base } = skill;
    const isUnseen = hasUnseenRoll(skill);
    const extra = melee.has(skill) && masteryDamage(level);
    const isUsed = !!(definition?.technique ?? definition?.dialog);
    return {
      ...rowOf(skill),
      detail: joined(
        kind === "leveled" ? t("Chaos.Sheet.level", { level }) : skill.summary,
        kind === "leveled" && t("Chaos.Sheet.base", { base }),
        ...skill.effectTerms.map(({ name, value }) => `${name} ${signed(value)}`),
        !!extra && t("Chaos.Sheet.mastery", { extra: signed(extra) }),
        isUnseen && t("Chaos.Sheet.blindCredits", { credits: knownCount(skill, "credits") }),
      ),
      level: kind === "leveled" && smallInput(skill, "level"),
      credits: kind !== "basic" && !isUnseen && smallInput(skill, "credits"),
      isUsed,
      aim: isUsed && aimOf(model, skill.parent),
      chance: !isUsed && skill.isRolled && `${skill.chance}%`,
    };
  });
}

export function spellWarning({ race }: FighterModel, spell: SpellModel): string {
  if (!race.magic) return t("Chaos.Sheet.noMagic");
  return (
    (spell.attackKind && readFormula(spell.damage).problem) || (spell.cost ? "" : t("Chaos.Sheet.noCost"))
  );
}

/** The results that a spell's summary leaves out. */
const resultsOf = (spell: SpellModel): string[] =>
  (["save", "pumpCost", "sideEffect"] as const)
    .filter((key) => spell.resultOf(key) && !(key === "save" && spell.action.test.key))
    .map((key) => `${schematicLabel(key)}: ${spell.resultText(key, spell.totals[key])}`);

export const spellRows = (model: FighterModel): object[] =>
  model.itemsOf(SpellModel).map((spell) => ({
    ...rowOf(spell),
    ...attackOf(model, spell),
    detail: joined(spell.effectText, ...resultsOf(spell)),
    learn: t(spell.isLearned ? "Chaos.Learn.reroll" : "Chaos.Learn.learn"),
    warning: spellWarning(model, spell),
    cost: smallInput(spell, "cost"),
  }));
