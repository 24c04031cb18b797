// What a click on an item does.
import { BODY_ATTACKS, SAVES, SCORES } from "../../rules/chaos";
import { modelOf } from "../../platform/model";
import { inOrder } from "../../platform/queue";
import { actingActor } from "../../platform/scene";
import { refuse } from "../../platform/text";
import type { Posted, UseOptions } from "../../models/games";
import { FighterModel } from "../models/fighter";
import type { ChaosItemModel } from "../models/item";
import { SkillModel } from "../models/skill";
import { SpellModel } from "../models/spell";
import type { WeaponModel } from "../models/weapon";
import { makeAttack } from "./attack";
import { attackKindOf, type AttackChoices } from "./blow";
import { bodyAttacksOf } from "./body-attacks";
import { act } from "../../exchange";
import type { CheckChoices } from "./roll-check";
import { type Check, type Now, saveCheck, skillCheck, scoreCheck } from "./check";

const roll = (
  model: FighterModel,
  subject: Item | string,
  checkOf: (now: Now) => Check,
  options?: UseOptions,
): Posted =>
  act<FighterModel, CheckChoices>({
    kind: "check",
    model,
    subject,
    options,
    ask: async (now) => (await import("./roll-check")).configure(now, checkOf),
    post: async (now, choices) => (await import("./roll-check")).postCheck(now, checkOf(now), choices),
  });

function rollSkill(model: FighterModel, clicked: SkillModel, options?: UseOptions): Posted {
  const checkOf = ({ item }: Now): Check => skillCheck(modelOf(item, SkillModel) ?? clicked);
  return roll(model, clicked.parent, checkOf, options);
}

/** Rolls a characteristic, a save or a skill, by its key or name. */
async function rollCheck(model: FighterModel, given: string, options?: UseOptions): Posted {
  const key = String(given).trim().toLowerCase();
  const scores = model.characteristics;
  const score = SCORES.find((one) => one === key);
  if (scores && score) {
    const checkOf = (now: Now): Check => scoreCheck(now.model.characteristics ?? scores, score);
    return roll(model, key, checkOf, options);
  }
  if (key === "save" || SAVES.some((save) => save === key))
    return roll(model, key, (now) => saveCheck(now.model, key), options);
  const skill = model.skillNamed(key);
  return skill
    ? skill.use(options)
    : refuse("Chaos.Notice.unknownCheck", { name: model.parent.name, key: given });
}

const ownerOf = ({ parent }: ChaosItemModel): FighterModel | null => modelOf(parent.parent, FighterModel);

/** The acting actor's copy of an item, once what was just typed into it is saved. What a click does depends on it. */
async function actingCopy<M>(
  { id, parent: item }: ChaosItemModel,
  Model: abstract new () => M,
): Promise<M | null> {
  const owner = item.parent;
  if (!owner || owner.pack) return refuse("Notice.notAtTable");
  return inOrder(item, () => {
    const actor = actingActor(owner);
    return actor && (modelOf(actor.items.get(id), Model) ?? refuse("Notice.itemGone"));
  });
}

export const useWeapon = (weapon: WeaponModel, options?: UseOptions): Posted =>
  makeAttack(ownerOf(weapon), weapon.parent, options);

/** The key "routine" makes a full attack, and one such as "unarmed" or "claws" attacks without a weapon. */
export const useKey = (model: FighterModel, key: string, options?: UseOptions): Posted =>
  key === "routine" || Object.hasOwn(BODY_ATTACKS, key)
    ? makeAttack(model, key, options)
    : rollCheck(model, key, options);

export async function useSpell(clicked: SpellModel, options?: UseOptions): Posted {
  const spell = await actingCopy(clicked, SpellModel);
  if (!spell) return null;
  if (spell.attackKind) return makeAttack(ownerOf(spell), spell.parent, options);
  return (await import("./cast")).castSpell(ownerOf(spell), spell, options);
}

/** The attack that a click on a combat skill makes. Null if no weapon in use fits it. */
export function attackWith(
  model: FighterModel,
  skill: SkillModel,
): { subject: Item | string; situation: AttackChoices } | null {
  const { dialog, technique } = skill.definition ?? {};
  if (dialog || skill.isRolled) return null;
  const bare = skill.key === "brawling" && bodyAttacksOf(model).find((one) => model.skillFor(one));
  if (bare) return { subject: bare.key, situation: {} };
  const thrown = skill.key === "throwing";
  const weapon = model.weaponsInUse.find((one) =>
    technique
      ? attackKindOf(one) === technique.weapons
      : model.skillFor(one, one.isThrown(thrown))?.id === skill.id,
  );
  if (!weapon) return null;
  const situation = {
    ...(technique && { technique: technique.id }),
    ...(thrown && weapon.canBeThrown && { thrown }),
  };
  return { subject: weapon.parent, situation };
}

/** Opens the skill's dialog, rolls it, or attacks with the first weapon that fits it. */
export async function useSkill(clicked: SkillModel, options: UseOptions = {}): Posted {
  const skill = await actingCopy(clicked, SkillModel);
  if (!skill) return null;
  const model = ownerOf(skill);
  if (!model) return refuse("Notice.notAtTable");
  const item = skill.parent;
  const { dialog, technique, avOf } = skill.definition ?? {};
  if (dialog === "parry") return (await import("./parry")).parry(model, skill, options);
  if (dialog) {
    const { bind, repair } = await import("./care");
    return (dialog === "bind" ? bind : repair)(model, skill, options);
  }
  if (skill.isRolled) return rollSkill(model, skill, options);
  const attack = attackWith(model, skill);
  if (!attack)
    return refuse(technique || avOf === "weapon" ? "Chaos.Notice.noWeapon" : "Notice.notUsable", {
      name: item.name,
    });
  return makeAttack(model, attack.subject, {
    ...options,
    situation: { ...attack.situation, ...options.situation },
  });
}
