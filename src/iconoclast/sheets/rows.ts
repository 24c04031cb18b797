// The values of each list on an icon's sheet.
import { modifierTerms, skillTerms } from "../../rules/iconoclast";
import { totalOf, type Term } from "../../rules/numbers";
import { joined, t } from "../../platform/text";
import { shotsIn } from "../../models/ammunition";
import { bonusTerms } from "../../models/effects";
import { aimOf, type Aim } from "../../ui/aim";
import { ammoControls, barOf, rowOf, rowWith, smallInput } from "../../ui/sheets/values";
import { ArmorModel } from "../models/armor";
import type { IconModel } from "../models/icon";
import { PowerModel } from "../models/item";
import type { TierModel } from "../models/tier";
import { multipliersText, unarmed, WeaponModel, type WeaponProfile } from "../models/weapon";
import { termsText } from "../play/options";
import { ownSituation } from "../play/situation";

/** What effects and the icon's own situation add to every roll of one kind. */
export const extraTerms = (model: IconModel, kind: "attack" | "defense" | "check"): Term[] => [
  ...bonusTerms(model, `bonus.${kind}`),
  ...modifierTerms(ownSituation(model, kind !== "check"), model.attributes.pe),
];

/** The number on a roll's button, and how it adds up. */
const rollOf = (terms: Term[]): { target: number; hint: string } => ({
  target: totalOf(terms),
  hint: t("Icon.Sheet.rollHint", { target: totalOf(terms), terms: termsText(terms) }),
});

function attackOf(model: IconModel, profile: WeaponProfile, rider = ""): { detail: string; aim: Aim | null } {
  const tier = model.tree.best(profile.skill);
  const skill = tier
    ? model.tree.current(tier.path).join(" › ")
    : t("Icon.Sheet.untrained", { attribute: t(`Icon.Term.${profile.attribute}`) });
  return {
    detail: joined(multipliersText(profile, model.bonus.multiplier), rider, skill),
    aim: aimOf(model, profile.item ?? "unarmed"),
  };
}

export function weaponWarning(weapon: WeaponModel): string {
  if (weapon.isBroken) return t("Icon.Sheet.broken");
  if (shotsIn(weapon) === 0) return t("Ammo.empty");
  return weapon.skillPath.length ? "" : t("Icon.Sheet.noSkill");
}

export function weaponRows(model: IconModel): object[] {
  return model.itemsOf(WeaponModel).map((weapon) => {
    const { value, max } = weapon.capacity;
    const { detail, aim } = attackOf(model, weapon.profile, weapon.actionNote);
    return {
      ...rowWith(weapon, detail),
      aim,
      warning: weaponWarning(weapon),
      ammo: ammoControls(weapon),
      capacity: max !== null && barOf({ value: value ?? 0, max }, t("Icon.FIELDS.capacity.value.label")),
    };
  });
}

export function unarmedRow(model: IconModel): object {
  const hands = unarmed();
  return { name: hands.name, img: hands.img, ...attackOf(model, hands) };
}

/** The tiers in the order of their tree, each with its depth. One whose parent is missing moves up, with a warning. */
export function tierRows(model: IconModel): object[] {
  const { tree, attributes } = model;
  const extra = extraTerms(model, "check");
  const children = new Map<TierModel | undefined, TierModel[]>();
  for (const tier of tree.tiers) {
    const parent = tree.chain(tier).at(-2);
    children.set(parent, [...(children.get(parent) ?? []), tier]);
  }
  const warning = (tier: TierModel, parent: TierModel | undefined): string => {
    if ((parent?.path.length ?? 0) < tier.path.length - 1)
      return t("Icon.Sheet.noParent", { name: tier.path.at(-2) ?? "" });
    return parent && tier.level > parent.level
      ? t("Icon.Sheet.aboveParent", { name: parent.parent.name })
      : "";
  };
  const rowsUnder = (parent: TierModel | undefined, depth: number): object[] =>
    (children.get(parent) ?? []).flatMap((tier) => {
      const row = {
        ...rowOf(tier),
        ...rollOf([...skillTerms(tree.chain(tier), attributes), ...extra]),
        depth,
        warning: warning(tier, parent),
        level: smallInput(tier, "level"),
      };
      return [row, ...rowsUnder(tier, depth + 1)];
    });
  return rowsUnder(undefined, 0);
}

export const armorRows = (model: IconModel): object[] =>
  model.itemsOf(ArmorModel).map((armor) => ({
    ...rowOf(armor),
    warning: armor.capacity.value ? "" : t("Icon.Sheet.spent"),
    capacity: barOf(armor.capacity, t("Icon.FIELDS.capacity.value.label")),
  }));

export const powerRows = (model: IconModel): object[] =>
  model.itemsOf(PowerModel).map((power) => ({ ...rowOf(power), reachesOthers: power.reachesOthers }));
