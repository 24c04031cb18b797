// What a click on an item does. The models load this on demand.
import type { TechniqueId } from "../../rules/chaos";
import { modelOf } from "../../platform/model";
import { refuse } from "../../platform/text";
import { postChanges } from "../../exchange/change-card";
import { beginRoll } from "../../exchange/post";
import type { UseOptions } from "../../models/games";
import { makeAttack } from "./attack";
import { fullAttackWeapons } from "./blow";
import { rollCheck, rollSkill } from "./check";
import { FighterModel } from "../models/fighter";
import type { ChaosItemModel } from "../models/item";
import { creditTo, type SkillModel } from "../models/skill";
import type { SpellModel } from "../models/spell";
import type { WeaponModel } from "../models/weapon";
import { parry } from "./parry";
import { bind } from "./healing";
import { repair } from "./repair";
import { warn } from "../text";

type Posted = Promise<ChatMessage | null>;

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
  const changes = [
    { path: "spellPoints.value", delta: -cost },
    { path: "boons.quills", delta: Number(delivery === "quills") },
    ...creditTo(model.skillWith("magic")?.creditId ?? ""),
  ].filter(({ delta }) => delta);
  return postChanges({
    title: item.name,
    img: item.img ?? undefined,
    source: model,
    rows: [{ model, changes }],
  });
}

const TECHNIQUE_SKILLS: Record<string, { technique: TechniqueId; missile: boolean }> = {
  backstabbing: { technique: "backstabbing", missile: false },
  meleeAssassination: { technique: "assassination", missile: false },
  missileAssassination: { technique: "assassination", missile: true },
};

const CRAFTS: Record<string, (model: FighterModel, skill: SkillModel) => Posted> = {
  parrying: parry,
  fieldRepair: repair,
  armory: repair,
  binding: bind,
};

/** A weapon's skill and a technique attack with the first weapon that fits them. */
export async function useSkill(skill: SkillModel, options: UseOptions = {}): Posted {
  const model = ownerOf(skill);
  if (!model) return refuse("Notice.notAtTable");
  const { key, parent: item } = skill;
  const craft = CRAFTS[key];
  if (craft) return beginRoll("check", model, item, options) && craft(model, skill);
  if (skill.kind === "percentage") return rollSkill(model, skill, options);

  const art = TECHNIQUE_SKILLS[key];
  const weapon = model.weaponsInUse.find((one) =>
    art ? one.missile === art.missile : model.skillFor(one)?.id === skill.id,
  );
  if (!weapon)
    return refuse(art || key === "weapon" ? "Chaos.Notice.noWeapon" : "Notice.notUsable", {
      name: item.name,
    });
  return useWeapon(weapon, {
    ...options,
    situation: { ...(art && { technique: art.technique }), ...options.situation },
  });
}
