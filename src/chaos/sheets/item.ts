import { AUTOMATED_SKILLS, CHARACTERISTICS, SAVES, SCHOOLS, TRAITS } from "../../rules/chaos";
import { deletion, update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { t } from "../../platform/text";
import { fieldOf, fieldsOf, optionsOf, type FieldView } from "../../ui/field";
import { fieldsBlock, type Block } from "../../ui/sheets/blocks";
import { ItemView } from "../../ui/sheets/item-view";
import type { Actions } from "../../ui/sheets/view";
import { EFFECT_PATHS, effectLabels, SCORE_PATHS } from "../models/fighter";
import { ChaosItemModel } from "../models/item";
import { RaceModel } from "../models/race";
import { SkillModel } from "../models/skill";
import { SpellModel } from "../models/spell";
import { WeaponModel } from "../models/weapon";
import { hasUnseenRoll } from "../play/blind";

const FIELDS = "Chaos.Field";

/** The plain fields of the subtypes that have no others. */
const PATHS: Record<string, string[]> = {
  chaosArmor: ["points.value", "points.max", "ratingLost", "price", "equipped"],
  shield: ["points.value", "points.max", "ratingLost", "price", "metal", "equipped"],
  chaosGear: ["quantity", "price", "kit", "equipped"],
};

const details = (fields: FieldView[]): Block => fieldsBlock(t("Sheet.details"), fields);

const weaponBlocks = (weapon: WeaponModel): Block[] => [
  details([
    ...fieldsOf(weapon, FIELDS, ["damage", "skill", "rate", "attacks"]),
    fieldOf(weapon, FIELDS, "av", { label: t("Chaos.Field.avBonus") }),
    ...fieldsOf(weapon, FIELDS, [
      "price",
      "missile",
      "twoHanded",
      "piercing",
      "allActual",
      "area",
      "natural",
      "magic",
    ]),
  ]),
  fieldsBlock(t("Chaos.Sheet.state"), [
    ...fieldsOf(weapon, FIELDS, [...(hasUnseenRoll(weapon) ? [] : ["notches"]), "notchLimit", "equipped"]),
    fieldOf(weapon, FIELDS, "dropped", { checkbox: true }),
    fieldOf(weapon, FIELDS, "ammo"),
  ]),
];

function skillBlocks(skill: SkillModel): Block[] {
  const { kind, key } = skill;

  const scores = { "": "—", ...optionsOf(CHARACTERISTICS, "Chaos.Short") };
  const improves = [
    ...["first", "second"].map((path) => fieldOf(skill, FIELDS, path, { options: scores })),
    ...fieldsOf(skill, FIELDS, hasUnseenRoll(skill) ? ["base"] : ["base", "credits"]),
  ];
  return [
    details([
      ...fieldsOf(skill, FIELDS, ["kind", "slots"]),
      ...(kind === "basic" ? [] : improves),
      fieldOf(skill, FIELDS, "key", {
        options: {
          [AUTOMATED_SKILLS.some((known) => known === key) ? "" : key]: t("Chaos.Role.none"),
          ...optionsOf(AUTOMATED_SKILLS, "Chaos.Role"),
        },
      }),
      ...(kind === "leveled" ? [fieldOf(skill, FIELDS, "level")] : []),
      ...(skill.definition?.technique?.kills ? [fieldOf(skill, FIELDS, "killChance")] : []),
    ]),
  ];
}

function pumpsBlock(spell: SpellModel): Block {
  const ids = Object.keys(spell.risks);
  const risks = ids.flatMap((id, index) =>
    ["chance", "damage"].map((part) =>
      fieldOf(spell, FIELDS, `risks.${id}.${part}`, {
        label: t(`Chaos.Field.risk_${part}`, { pumps: index + 1 }),
      }),
    ),
  );
  const buttons = [
    { action: "addPump", value: `pump${ids.length + 1}`, icon: "plus", label: t("Sheet.add") },
    ...ids
      .slice(-1)
      .map((value) => ({ action: "deletePump", value, icon: "minus", label: t("Chaos.Sheet.lastPump") })),
  ];
  return fieldsBlock(t("Chaos.Term.pumps"), [fieldOf(spell, FIELDS, "pumpCost", { wide: true }), ...risks], {
    buttons,
  });
}

const spellBlocks = (spell: SpellModel): Block[] => [
  details(
    fieldsOf(spell, FIELDS, [
      "school",
      "level",
      "delivery",
      ...(spell.attackKind ? ["damage", "allActual", "area"] : []),
    ]),
  ),
  fieldsBlock(t("Chaos.Sheet.ownCopy"), fieldsOf(spell, FIELDS, ["cost", "range", "duration", "sideEffect"])),
  ...(spell.attackKind && SCHOOLS[spell.school] ? [pumpsBlock(spell)] : []),
];

function raceBlocks(race: RaceModel): Block[] {
  const each = (group: string, keys: readonly string[], prefix: string): FieldView[] =>
    keys.map((key) => fieldOf(race, FIELDS, `${group}.${key}`, { label: t(prefix + key) }));
  return [
    details([
      ...fieldsOf(race, FIELDS, ["size", "maxStrength"]),
      fieldOf(race, FIELDS, "av", { label: t("Chaos.Field.avBonus") }),
      ...fieldsOf(race, FIELDS, [
        "missileAv",
        "naturalAr",
        "bleeds",
        "heals",
        "skillCost",
        "magicBase",
        "mighty",
      ]),
      fieldOf(race, FIELDS, "magic", { label: t("Chaos.Field.casts") }),
    ]),
    fieldsBlock(t("Chaos.Sheet.saves"), each("saves", SAVES, "Chaos.Save.")),
    fieldsBlock(
      t("Chaos.Sheet.adjustments"),
      each("adjustments", [...CHARACTERISTICS, ...TRAITS], "Chaos.Field.scores_"),
    ),
  ];
}

export default class ChaosItemView extends ItemView {
  protected override get effectTargets(): Record<string, string> {
    return effectLabels([...EFFECT_PATHS, ...SCORE_PATHS]);
  }

  protected override get actions(): Actions {
    const path = ({ dataset }: HTMLElement): string => `system.risks.${dataset.value}`;
    return {
      ...super.actions,
      addPump: (target) => update(this.document, { [path(target)]: { chance: 0, damage: 0 } }),
      deletePump: (target) => update(this.document, deletion(path(target))),
    };
  }

  protected override blocks(): Block[] {
    const model = modelOf(this.document, ChaosItemModel);
    if (model instanceof WeaponModel) return weaponBlocks(model);
    if (model instanceof SkillModel) return skillBlocks(model);
    if (model instanceof SpellModel) return spellBlocks(model);
    if (model instanceof RaceModel) return raceBlocks(model);
    return model ? [details(fieldsOf(model, FIELDS, PATHS[this.document.type] ?? []))] : [];
  }
}
