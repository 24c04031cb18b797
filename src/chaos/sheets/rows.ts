import { masteryDamage, rateFor, rating, ratingOf, usesBareRating } from "../../rules/chaos";
import { signed, t } from "../../platform/text";
import { type Button, fieldOf } from "../../ui/field";
import type { ItemRow } from "../../ui/sheets/blocks";
import { hasUnseenRoll, knownCount } from "../play/blind";
import { prepareBlow, type WeaponOrSpell } from "../play/blow";
import { roundWhenReady, twoHandedWeaponOf } from "../play/combat-history";
import type { FighterModel } from "../models/fighter";
import { GearModel, readFormula } from "../models/item";
import { ProtectionModel, ShieldModel } from "../models/protection";
import { SkillModel } from "../models/skill";
import { SpellModel } from "../models/spell";
import { WeaponModel } from "../models/weapon";
import { houseRules } from "../settings";
import { damageText, joined, numberText, termsText } from "../text";

const FIELDS = "Chaos.Field";

/** The dice with what is added to them, and the AV for the button. */
function summary(
  model: FighterModel,
  source: WeaponOrSpell,
): { damage: string; value?: string; hint?: string } {
  const blow = prepareBlow(model, source);
  if (!blow) return { damage: "" };
  const { av, kind } = blow.attack;
  const damage = damageText(blow.attack);
  return kind === "automatic" ? { damage } : { damage, value: numberText(av), hint: termsText(blow.terms) };
}

function weaponWarning(model: FighterModel, weapon: WeaponModel): string {
  if (weapon.hindrance) return t(`Chaos.Sheet.${weapon.hindrance}`);
  const round = roundWhenReady(model, weapon);
  return readFormula(weapon.damage).problem ?? (round ? t("Chaos.Card.notReady", { round }) : "");
}

function weaponButtons(weapon: WeaponModel): Button[] {
  const { dropped, isBroken } = weapon;
  if (dropped) return [{ action: "pickUp", icon: "hand", label: t("Chaos.Sheet.pickUp") }];
  const mend = { action: "mend", icon: "hammer", label: t("Chaos.Sheet.mend"), compact: true };
  return knownCount(weapon, "notches") && !isBroken ? [mend] : [];
}

export const weaponRows = (model: FighterModel): ItemRow[] =>
  model.itemsOf(WeaponModel).map((weapon) => {
    const { damage, ...use } = summary(model, weapon);
    const rate = rateFor(weapon, model.race.mighty);
    const skill = model.skillFor(weapon);
    const traits = (["piercing", "allActual", "twoHanded"] as const).filter((key) => weapon[key]);
    return {
      item: weapon.parent,
      detail: joined(
        weapon.attacks > 1 ? `${weapon.attacks} × ${damage}` : damage,
        ...traits.map((key) => t(`Chaos.Trait.${key}`)),
        rate !== "normal" && t(`Chaos.Rate.${rate}`),
        skill
          ? t("Chaos.Sheet.level", { level: skill.level })
          : !!model.characteristics && t("Chaos.Sheet.untrained"),
        weapon.canNotch &&
          t("Chaos.Sheet.notches", { notches: knownCount(weapon, "notches"), limit: weapon.notchLimit }),
      ),
      warning: weaponWarning(model, weapon),
      inputs: weapon.ammo === null ? [] : [fieldOf(weapon, FIELDS, "ammo")],
      buttons: weaponButtons(weapon),
      use: { action: "attack", label: t("Chaos.Sheet.attack"), options: true, ...use },
    };
  });

/** Why a suit or shield that is in use adds nothing. */
function protectionWarning(model: FighterModel, worn: ProtectionModel): string {
  if (!worn.points.value) return t("Chaos.Sheet.destroyed");
  const isShield = worn instanceof ShieldModel;
  const counted = isShield ? model.shield : model.armor;
  if (!worn.equipped || !counted) return "";
  if (counted !== worn) return t("Chaos.Sheet.oneCounts", { name: counted.parent.name });
  const weapon = isShield && twoHandedWeaponOf(model);
  return weapon ? t("Chaos.Sheet.bothHands", { name: weapon.parent.name }) : "";
}

export function protectionRows(model: FighterModel): ItemRow[] {
  const bareRating = usesBareRating({ npc: !model.isPlayerCharacter }, houseRules());
  return model.itemsOf(ProtectionModel).map((worn) => {
    const kind = worn instanceof ShieldModel ? "shield" : "armor";
    const value = ratingOf(worn.protection, bareRating);
    const label = t(`Chaos.Rating.${kind}`);
    return {
      item: worn.parent,
      detail: joined(`${label} ${value}`, bareRating && t("Chaos.House.npcArmor")),
      warning: protectionWarning(model, worn),
      bar: bareRating
        ? { value, max: rating(worn.points.max), label }
        : { ...worn.points, label: t(`Chaos.Points.${kind}`) },
    };
  });
}

function skillUse(skill: SkillModel): ItemRow["use"] {
  if (skill.definition?.technique || skill.definition?.dialog)
    return { action: "use", label: t("Chaos.Sheet.use") };
  if (skill.kind !== "percentage") return undefined;
  return { action: "use", label: t("Chaos.Sheet.roll"), value: `${skill.currentBase}%`, options: true };
}

export function skillRows(model: FighterModel): ItemRow[] {
  const melee = new Set(
    model.itemsOf(WeaponModel).flatMap((one) => (one.missile ? [] : model.skillFor(one))),
  );
  return model.itemsOf(SkillModel).map((skill) => {
    const { kind, level } = skill;
    const isUnseen = hasUnseenRoll(skill);
    const extra = melee.has(skill) && masteryDamage(level);
    return {
      item: skill.parent,
      detail: joined(
        t(`Chaos.Kind.${kind}`),
        kind === "leveled" && t("Chaos.Sheet.base", { base: skill.currentBase }),
        !!extra && t("Chaos.Sheet.mastery", { extra: signed(extra) }),
        isUnseen && t("Chaos.Sheet.blindCredits", { credits: knownCount(skill, "credits") }),
      ),
      inputs: { basic: [], percentage: ["credits"], leveled: ["level", "credits"] }[kind]
        .filter((path) => path !== "credits" || !isUnseen)
        .map((path) => fieldOf(skill, FIELDS, path)),
      use: skillUse(skill),
    };
  });
}

function spellWarning({ race }: FighterModel, spell: SpellModel): string {
  if (!race.magic) return t("Chaos.Sheet.noMagic");
  return (
    (spell.attackKind && readFormula(spell.damage).problem) || (spell.cost ? "" : t("Chaos.Sheet.noCost"))
  );
}

export const spellRows = (model: FighterModel): ItemRow[] =>
  model.itemsOf(SpellModel).map((spell) => {
    const { damage, ...use } = summary(model, spell);
    return {
      item: spell.parent,
      detail: joined(
        t(`Chaos.School.${spell.school}`),
        t(`Chaos.Delivery.${spell.delivery}`),
        damage,
        spell.range,
        spell.duration,
      ),
      warning: spellWarning(model, spell),
      inputs: [fieldOf(spell, FIELDS, "cost")],
      use: { action: "use", label: t("Chaos.Sheet.cast"), options: !!spell.attackKind, ...use },
    };
  });

export const gearRows = (model: FighterModel): ItemRow[] =>
  model.itemsOf(GearModel).map((gear) => ({
    item: gear.parent,
    detail: joined(
      gear.kit !== "none" && t(`Chaos.Kit.${gear.kit}`),
      gear.price > 0 && t("Chaos.Sheet.price", { price: gear.price }),
    ),
    inputs: [fieldOf(gear, FIELDS, "quantity")],
  }));
