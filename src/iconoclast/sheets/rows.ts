import { BODY_PARTS, modifierTerms, skillTerms } from "../../rules/iconoclast";
import { totalOf, type Term } from "../../rules/numbers";
import { t } from "../../platform/text";
import { bonusTerms } from "../../models/effects";
import type { ItemRow } from "../../ui/sheets/blocks";
import { fieldOf } from "../../ui/field";
import { ArmorModel } from "../models/armor";
import type { IconModel } from "../models/icon";
import { GearModel, PowerModel } from "../models/item";
import type { TierModel } from "../models/tier";
import { unarmed, WeaponModel, type WeaponProfile } from "../models/weapon";
import { termsText } from "../play/options";
import { ownSituation } from "../play/situation";

/** What effects and the icon's own situation add to every roll of one kind. */
export const extraTerms = (model: IconModel, kind: "attack" | "defense" | "check"): Term[] => [
  ...bonusTerms(model, `bonus.${kind}`),
  ...modifierTerms(ownSituation(model, kind !== "check"), model.attributes.pe),
];

export function weaponRows(model: IconModel): ItemRow[] {
  const extra = extraTerms(model, "attack");
  const label = t("Icon.Sheet.attack");
  const row = (profile: WeaponProfile): Omit<ItemRow, "item"> => {
    const tier = model.tree.best(profile.skill);
    const terms = [...skillTerms(model.tree.chain(tier), model.attributes, profile.attribute), ...extra];
    const multipliers = profile.multipliers.map(({ name, value }) =>
      `×${Math.max(0, value + model.bonus.multiplier)} ${name}`.trim(),
    );
    const skill =
      tier?.path.join(" › ") ?? t("Icon.Sheet.untrained", { attribute: t(`Icon.Term.${profile.attribute}`) });
    return {
      detail: [multipliers.join(", "), skill].join(" · "),
      use: { action: "attack", label, value: totalOf(terms), hint: termsText(terms), options: true },
    };
  };
  const weapons = model.itemsOf(WeaponModel).map((weapon): ItemRow => {
    const { capacity, ammo, isBroken, skillPath } = weapon;
    return {
      item: weapon.parent,
      ...row(weapon.profile),
      warning: isBroken ? t("Icon.Sheet.broken") : skillPath.length ? "" : t("Icon.Sheet.noSkill"),
      inputs: ammo === null ? [] : [fieldOf(weapon, "Icon.Field", "ammo")],
      ...(capacity.max !== null && {
        bar: { value: capacity.value ?? 0, max: capacity.max, label: t("Icon.Field.capacity_value") },
      }),
    };
  });
  const hands = unarmed();
  return [...weapons, { item: { id: "unarmed", name: hands.name, img: hands.img }, ...row(hands) }];
}

/** The tiers as an indented tree. One whose parent is missing moves up, with a warning. */
export function tierRows(model: IconModel): ItemRow[] {
  const { tree, attributes } = model;
  const extra = extraTerms(model, "check");
  const label = t("Icon.Sheet.roll");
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
  const rowsUnder = (parent: TierModel | undefined, depth: number): ItemRow[] =>
    (children.get(parent) ?? []).flatMap((tier) => {
      const terms = [...skillTerms(tree.chain(tier), attributes), ...extra];
      const row: ItemRow = {
        item: tier.parent,
        depth,
        warning: warning(tier, parent),
        detail: termsText(terms),
        inputs: [fieldOf(tier, "Icon.Field", "level")],
        use: { action: "use", label, value: totalOf(terms), options: true },
      };
      return [row, ...rowsUnder(tier, depth + 1)];
    });
  return rowsUnder(undefined, 0);
}

export const armorRows = (model: IconModel): ItemRow[] =>
  model.itemsOf(ArmorModel).map(({ parent, durability, capacity, covers }) => ({
    item: parent,
    detail: `${t("Icon.Field.durability")} ${durability} · ${BODY_PARTS.filter((part) => covers[part])
      .map((part) => t(`Icon.Table.aim.${part}`))
      .join(", ")}`,
    warning: capacity.value ? "" : t("Icon.Sheet.spent"),
    bar: { ...capacity, label: t("Icon.Field.capacity_value") },
  }));

export const powerRows = (model: IconModel): ItemRow[] =>
  model.itemsOf(PowerModel).map(({ parent, cost }) => ({
    item: parent,
    detail: `${t("Icon.Field.cost")} ${cost}`,
    use: { action: "use", label: t("Icon.Sheet.use") },
  }));

export const gearRows = (model: IconModel): ItemRow[] =>
  model.itemsOf(GearModel).map((gear) => ({
    item: gear.parent,
    detail: gear.weight ? t("Icon.Sheet.pounds", { weight: gear.weight }) : "",
    inputs: [fieldOf(gear, "Icon.Field", "quantity")],
  }));
