import { checkChance, hitChance, modifierTerms, type Situation } from "../../rules/iconoclast";
import { totalOf, type Term } from "../../rules/numbers";
import { evaluate } from "../../platform/chat";
import { modelOf } from "../../platform/model";
import type { Target } from "../../platform/scene";
import { percent, t, refuse } from "../../platform/text";
import { beginRoll, postExchange } from "../../exchange/post";
import { rowFor, type TargetRow } from "../../exchange/model";
import { bonusTerms } from "../../models/effects";
import type { UseOptions, Posted } from "../../models/games";
import { isLoaded } from "../../models/item";
import { ask, type Preview } from "../../ui/dialog";
import type { FieldView } from "../../ui/field";
import { defaultDefense } from "./defense";
import { IconModel } from "../models/icon";
import type { WeaponProfile, WeaponModel } from "../models/weapon";
import {
  allTerms,
  baseTerms,
  optionField,
  modifierGroups,
  NO_MODIFIERS,
  previewOf,
  tableField,
  type RollChoices,
} from "./options";
import { IconAttackRoll } from "./rolls";
import { ownSituation, targetSituation } from "./situation";
import { skillFor, skillOptions } from "./skills";
import { combatTickOf } from "./clock";

/** One roll serves every target, but each has its own modifiers and so its own target number. */
export interface IconAttackRow extends TargetRow {
  terms: Term[];
}

export const attackRow = (target: Target | null, situation: Situation, pe: number): IconAttackRow => ({
  ...rowFor(target),
  terms: modifierTerms(situation, pe),
});

type AttackChoices = RollChoices & {
  /** The index of the chosen multiplier in the weapon's list. */
  multiplier: string;
  coverDurability: number;
  /** Blank if one attack cannot wear the cover out. */
  coverCapacity: number | null;
};

function multiplierOf(
  model: IconModel,
  profile: WeaponProfile,
  choices: AttackChoices,
): { name: string; value: number } {
  const { name = "", value = 1 } =
    profile.multipliers[Number(choices.multiplier)] ?? profile.multipliers[0] ?? {};
  return { name, value: Math.max(0, value + model.bonus.multiplier) };
}

/** The chance includes the dodge only for an attacker who may observe the defender. */
function preview(
  model: IconModel,
  profile: WeaponProfile,
  choices: AttackChoices,
  first: Target | undefined,
): Preview {
  const terms = allTerms(model, "attack", choices);
  const target = totalOf(terms);
  const shown = previewOf(terms, checkChance(target));
  const defender = first?.actor.testUserPermission(game.user, "OBSERVER") && modelOf(first.actor, IconModel);
  if (defender && !defender.isDown) {
    const defenseTarget = totalOf(allTerms(defender, "defense", defaultDefense(defender, "dodge")));
    const multiplier = multiplierOf(model, profile, choices).value;
    const value = percent(hitChance({ target, multiplier, maxDamage: profile.maxDamage, defenseTarget }));
    shown.figures.push({ label: t("Icon.Options.pastDodge"), value });
  }
  return shown;
}

const coverFields = (): FieldView[] => [
  optionField("coverDurability", { number: { min: 0 } }),
  optionField("coverCapacity", {
    number: { min: 0, nullable: true },
    hint: t("Icon.Options.coverCapacityHint"),
  }),
];

/** Opens the attack dialog. Returns only the changed options, so that each target keeps its own for the rest. */
async function configure(model: IconModel, profile: WeaponProfile, values: AttackChoices, first?: Target) {
  const multipliers = profile.multipliers.map(({ name, value }, index) => [
    index,
    `${name} ×${value}`.trim(),
  ]);
  const chosen = await ask({
    title: t("Card.summary", { name: model.parent.name, title: profile.name }),
    confirm: t("Icon.Sheet.attack"),
    values,
    groups: ({ throughCover }) => [
      {
        fields: [
          optionField("skill", { options: skillOptions(model, values.skill, true), wide: true }),
          optionField("multiplier", { options: Object.fromEntries(multipliers) }),
          tableField("aim"),
        ],
      },
      {
        legend: first?.name ?? t("Icon.Options.defender"),
        fields: [
          tableField("foeMovement"),
          optionField("cover", { number: { min: 0, max: 100 } }),
          optionField("throughCover", { wide: true }),
          ...(throughCover ? coverFields() : []),
        ],
      },
      ...modifierGroups(),
    ],
    preview: (choices) => preview(model, profile, choices, first),
  });
  return (
    chosen &&
    Object.fromEntries(Object.entries(chosen).filter(([key, value]) => value !== Reflect.get(values, key)))
  );
}

export async function rollAttack(
  attacker: IconModel | null,
  profile: WeaponProfile,
  given?: UseOptions,
): Posted {
  const roller = beginRoll("attack", attacker, profile.item ?? "unarmed", given);
  if (!roller) return null;
  const { targets, options } = roller;
  let { model } = roller;
  const scenes = targets.map((target) => targetSituation(model.parent, target, profile.ranged));
  let choices: AttackChoices = {
    skill: skillFor(model, profile),
    multiplier: "0",
    coverDurability: 0,
    coverCapacity: null,
    ...ownSituation(model, true),
    ...options.situation,
  };
  if (options.configure) {
    const changed = await configure(
      model,
      profile,
      { ...NO_MODIFIERS, ...scenes[0], ...choices },
      targets[0],
    );
    if (!changed) return null;
    choices = { ...choices, ...changed };
    model = model.latest;
  }

  const { skill, multiplier: _, coverDurability, coverCapacity, ...situation } = choices;
  const { name: multiplierName, value: multiplier } = multiplierOf(model, profile, choices);
  const { maxDamage, ranged, deflectable } = profile;
  const { pe } = model.attributes;
  const terms = baseTerms(model, "attack", skill);
  const rows = (targets.length ? targets : [null]).map((target, index) =>
    attackRow(target, { ...scenes[index], ...situation }, pe),
  );
  const target = totalOf([...terms, ...(rows[0]?.terms ?? [])]);
  const roll = await evaluate(new IconAttackRoll("1d100", {}, { target, multiplier, maxDamage }));
  return postExchange("attack", model, {
    type: "iconAttack",
    title: profile.name,
    img: profile.img,
    rolls: [roll],
    system: {
      roll: roll.rolled,
      terms,
      rows,
      situation,
      pe,
      multiplier,
      multiplierName,
      maxDamage,
      ranged,
      deflectable,
      multiplierTerms: bonusTerms(model, "bonus.multiplier"),
      cover: { durability: coverDurability, capacity: coverCapacity },
      ammo: (profile.countsAmmo && profile.item?.id) || "",
      ...combatTickOf(model.parent),
    },
  });
}

export async function useWeapon(weapon: WeaponModel, options?: UseOptions): Posted {
  const { parent: item, profile } = weapon;
  if (weapon.isBroken) return refuse("Icon.Notice.broken", { name: item.name });
  return isLoaded(weapon) ? rollAttack(modelOf(item.parent, IconModel), profile, options) : null;
}
