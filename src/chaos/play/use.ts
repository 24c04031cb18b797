// What a click on an item does.
import { nonZero } from "../../rules/ledger";
import { modelOf } from "../../platform/model";
import { refuse } from "../../platform/text";
import { postChanges } from "../../exchange/change-card";
import { beginRoll } from "../../exchange/post";
import type { Posted, UseOptions } from "../../models/games";
import { FighterModel } from "../models/fighter";
import type { ChaosItemModel } from "../models/item";
import { creditTo, type SkillModel } from "../models/skill";
import type { SpellModel } from "../models/spell";
import type { WeaponModel } from "../models/weapon";
import { warn } from "../text";
import { makeAttack } from "./attack";
import { attackKindOf, fullAttackWeapons } from "./blow";
import { rollCheck, rollSkill } from "./check";
import { parry } from "./parry";
import { bind, repair } from "./recovery";

const ownerOf = ({ parent }: ChaosItemModel): FighterModel | null => modelOf(parent.parent, FighterModel);

export const useWeapon = (weapon: WeaponModel, options?: UseOptions): Posted =>
  makeAttack(ownerOf(weapon), [weapon], options);

/** The key "routine" makes a full attack. */
export async function useKey(model: FighterModel, key: string, options?: UseOptions): Posted {
  if (key !== "routine") return rollCheck(model, key, options);
  const [first, ...others] = fullAttackWeapons(model);
  return first
    ? makeAttack(model, [first, ...others], options)
    : refuse("Chaos.Notice.unarmed", { name: model.parent.name });
}

export async function useSpell(spell: SpellModel, options?: UseOptions): Posted {
  if (spell.attackKind) return makeAttack(ownerOf(spell), [spell], options);
  const { parent: item, cost, delivery } = spell;
  const model = beginRoll("check", ownerOf(spell), item, options)?.model;
  if (!model) return null;
  const lack = spell.tooCostly(model, cost);
  if (lack) return warn(lack);
  const changes = nonZero([
    { path: "spellPoints.value", delta: -cost },
    { path: "boons.quills", delta: Number(delivery === "quills") },
    ...creditTo(model.skillWith("magic")?.creditId ?? ""),
  ]);
  return postChanges({
    title: item.name,
    img: item.img ?? undefined,
    source: model,
    rows: [{ model, changes }],
  });
}

const DIALOGS = { parry, repairInField: repair, repairAtForge: repair, bind };

/** Opens the skill's dialog, rolls it, or attacks with the first weapon that fits it. */
export async function useSkill(skill: SkillModel, options: UseOptions = {}): Posted {
  const model = ownerOf(skill);
  if (!model) return refuse("Notice.notAtTable");
  const item = skill.parent;
  const { dialog, technique, avOf } = skill.definition ?? {};
  if (dialog) return beginRoll("check", model, item, options) && DIALOGS[dialog](model, skill);
  if (skill.kind === "percentage") return rollSkill(model, skill, options);

  const weapon = model.weaponsInUse.find((one) =>
    technique ? attackKindOf(one) === technique.weapons : model.skillFor(one)?.id === skill.id,
  );
  if (!weapon)
    return refuse(technique || avOf === "weapon" ? "Chaos.Notice.noWeapon" : "Notice.notUsable", {
      name: item.name,
    });
  return useWeapon(weapon, {
    ...options,
    situation: { ...(technique && { technique: technique.id }), ...options.situation },
  });
}
