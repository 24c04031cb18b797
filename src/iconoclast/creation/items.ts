import { ATTRIBUTES, nameOf, SkillTree, type Attribute, type Tier } from "../../rules/iconoclast";
import { copyOf } from "../../platform/drafts";
import type { Source } from "../../platform/library";
import { valueAt } from "../../platform/schema";
import { joined, t } from "../../platform/text";
import { Catalog, type ItemKey, typeAndName } from "../../creation/catalog";
import type { Option } from "../../ui/field";
import type { ListRow } from "../../ui/list";
import { placeOf, TierModel } from "../models/tier";

export const toolText = (key: string, data?: Record<string, string | number>): string =>
  t(`Content.iconoclast.${key}`, data);

/** Identifies an item. A tier's key includes its parents, since two tiers may share a name. */
export const keyOf: ItemKey = ({ type, name, system }) => {
  const above = type === "tier" ? [valueAt(system, "broad"), valueAt(system, "narrowed")] : [];
  return typeAndName({ type, name: [...above, name].filter(Boolean).join(">"), system });
};

export const loadCatalog = (): Promise<Catalog> =>
  Catalog.load(["iconoclast-items", "iconoclast-skills"], keyOf);

const trees = new WeakMap<Catalog, SkillTree<TierModel>>();

/** The catalog's tiers. Those of the packs come first, so an English name leads to their translation. */
export function tiersIn(catalog: Catalog): SkillTree<TierModel> {
  const rank = ({ parent }: TierModel): number => Number(!parent.pack);
  const tree = trees.get(catalog) ?? new SkillTree(catalog.of(TierModel).sort((a, b) => rank(a) - rank(b)));
  trees.set(catalog, tree);
  return tree;
}

/** A tier as an item, with the name, picture and notes of the catalog's tier at that place. */
export function tierSource(tier: Tier, catalog: Catalog): Source {
  const system = { ...placeOf(tier.path), level: tier.level, attribute: tier.attribute };
  const known = tiersIn(catalog).at(tier.path);
  return known ? copyOf(known.parent, system) : { type: "tier", name: nameOf(tier), system };
}

export function skillFields(path: readonly string[]): Record<"broad" | "narrowed" | "specific", string> {
  const [broad = "", narrowed = "", specific = ""] = path;
  return { broad, narrowed, specific };
}

export const attributeOptions = (): Option<Attribute>[] =>
  ATTRIBUTES.map((value) => ({ value, label: t(`Icon.Term.${value}`) }));

export const tierRow = ({ path, attribute }: Pick<Tier, "path" | "attribute">): ListRow => ({
  key: path.join(">"),
  label: path.at(-1) ?? "",
  depth: path.length - 1,
  detail: t(`Icon.Term.${attribute}`),
});

interface WeaponFacts {
  multipliers: { name: string; value: number }[];
  maxDamage?: number | null;
  ranged?: boolean;
  automatic?: boolean;
  longGun?: boolean;
  skill: readonly string[];
}

export const weaponDetail = ({
  multipliers,
  maxDamage,
  ranged,
  automatic,
  longGun,
  skill,
}: WeaponFacts): string =>
  joined(
    multipliers.map(({ name, value }) => `${name} ×${value}`.trim()).join(" / "),
    !!maxDamage && toolText("max", { max: maxDamage }),
    ranged !== undefined && toolText(ranged ? "ranged" : "melee"),
    automatic && t("Icon.FIELDS.automatic.label"),
    longGun && t("Icon.FIELDS.longGun.label"),
    skill.join(" › "),
  );

export const armorDetail = (durability: number, capacity: number): string =>
  toolText("armorDetail", { durability, capacity });
