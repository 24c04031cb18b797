import { ATTRIBUTES, COMBAT, SkillTree } from "../../rules/iconoclast";
import { parseStatBlock, type StatBlock } from "../../rules/iconoclast/stat-block";
import type { ParsedWeapon } from "../../rules/iconoclast/stat-block/fields";
import type { Parsed } from "../../rules/text/notice";
import { modelOf } from "../../platform/model";
import type { Data } from "../../platform/system";
import { t } from "../../platform/text";
import type { Catalog } from "../../creation/catalog";
import type { Corrections } from "../../import/corrections";
import type { PastedActor } from "../../import/paste-window";
import { paragraphs, withoutBlanks } from "../../import/rows";
import { listSection, type Section } from "../../ui/section";
import { WeaponModel } from "../models/weapon";
import { skillFields, tierRow, tierSource, weaponDetail } from "../creation/items";

/** Builds a weapon. Its skill is that of the catalog's weapon of that name, or else a Combat tier of that name. */
function arm(
  { name, multiplier }: ParsedWeapon,
  tree: SkillTree,
  catalog: Catalog,
): { name: string; system: Data; detail: string } {
  const known = modelOf(catalog.find("weapon", name), WeaponModel);
  const skill = known?.skillPath ?? tree.best([COMBAT, name])?.path ?? [];
  const ranged = known?.ranged ?? (skill.includes("Firearms") || undefined);
  const system = {
    multiplier,
    ...(!known && { skill: skillFields(skill), ranged: !!ranged, deflectable: !ranged }),
  };
  return {
    name,
    system,
    detail: weaponDetail({ multipliers: [{ name: "", value: multiplier }], ranged, skill }),
  };
}

function scoresOf({ attributes, influence, genotype }: StatBlock): Section[] {
  const figures = ATTRIBUTES.map((key) => ({ label: t(`Icon.Term.${key}`), value: attributes[key] ?? "–" }));
  const lines = Object.entries(withoutBlanks({ genotype, influence })).map(
    ([key, value]) => `${t(`Icon.Field.${key}`)}: ${value}`,
  );
  return [{ title: t("Icon.Sheet.attributes"), figures, lines }];
}

export function readPasted(
  text: string,
  catalog: Catalog,
  _corrections: Corrections,
  type = "iconNpc",
): Parsed<PastedActor> {
  const parsed = parseStatBlock(text);
  if (!parsed.ok) return parsed;
  const { name, attributes, influence, genotype, tiers, notes } = parsed.value;
  const tree = new SkillTree(tiers);
  const weapons = parsed.value.weapons.map((weapon) => arm(weapon, tree, catalog));
  const build = () => ({
    system: withoutBlanks({ attributes, influence, genotype, notes: paragraphs(notes) }),
    items: [
      ...tiers.map((tier) => tierSource(tier, catalog)),
      ...weapons.map(({ name, system }) => catalog.make("weapon", name, system)),
    ],
  });
  const preview = [
    ...scoresOf(parsed.value),
    ...listSection(
      t("Icon.List.tier"),
      tiers.map((tier) => ({ ...tierRow(tier), tag: String(tier.level) })),
    ),
    ...listSection(
      t("Icon.List.weapon"),
      weapons.map(({ name, detail }, index) => ({ key: String(index), label: name, detail })),
    ),
  ];
  const names = ATTRIBUTES.filter((key) => !attributes[key]).map((key) => t(`Icon.Term.${key}`));
  const missing = names.length ? [{ key: "attributesMissing", data: { names: names.join(", ") } }] : [];
  return {
    ok: true,
    value: { name, type, build, preview },
    warnings: [...parsed.warnings, ...missing],
  };
}
