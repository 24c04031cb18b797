// How Out of Chaos plays an action: its saves, characteristics and percentage skills, and its armor.
import {
  avertChance,
  characteristicsIn,
  lossChanges,
  PLAIN_ATTACK,
  resolveAttack,
  SAVES,
  SCORES,
  skillModifier,
  testChance,
} from "../../rules/chaos";
import { nonZero, type Change } from "../../rules/changes";
import { dice } from "../../rules/dice";
import { totalOf } from "../../rules/numbers";
import { modelOf } from "../../platform/model";
import { t, termLabel } from "../../platform/text";
import type { ActionRules, Attempt, KnownTest, Test } from "../../cards/action/rules";
import type { FighterModel } from "../models/fighter";
import { creditTo, SkillModel } from "../models/skill";
import { WeaponModel } from "../models/weapon";
import { termsWith } from "../play/check";
import { weaponInHand } from "../play/combat-history";
import { defenderOf } from "../play/defender";
import { checkOf, type Skill } from "../play/requested-check";
import { ChaosCheckRoll } from "../play/rolls";
import { sourced } from "../play/sources";
import { UNROLLED } from "../play/stored-blow";
import { houseRules } from "../settings";
import { gearFor, protectionOf } from "./hit-effect";
import { notchChanges } from "./mishaps";

function builtInTests(): KnownTest[] {
  return [
    ...[...SAVES, "save"].map((key) => ({ key, name: t(`Chaos.Save.${key}`), isSave: true })),
    ...SCORES.map((key) => ({ key, name: t(`Chaos.FIELDS.scores.${key}.label`), isSave: false })),
  ];
}

const commonTests = (): KnownTest<Skill>[] =>
  Object.entries({ searching: "search", listening: "listen" }).map(([key, verb]) => ({
    key,
    name: t(`Request.Common.${verb}`),
    isSave: false,
    formerNames: [verb],
    skill: { from: [] },
  }));

function skillTests(items: Item[]): KnownTest<Skill>[] {
  return items.flatMap((item) => {
    const skill = modelOf(item, SkillModel);
    if (!skill?.isRolled) return [];
    const from = characteristicsIn([skill.first, skill.second]);
    return {
      key: skill.key || item.name,
      name: item.name,
      isSave: false,
      formerNames: skill.formerNames,
      skill: { from },
    };
  });
}

function attempt(model: FighterModel, test: Test<Skill>): Attempt {
  const check = checkOf(model, test);
  const { modifier: given = 0 } = test;
  const modifier = test.skill || test.perPoint ? skillModifier(check.kind, given) : given;
  const terms = sourced(model, termsWith(check, modifier), check.score);
  const target = { kind: check.kind, target: totalOf(terms) };
  return {
    chance: testChance(target),
    needs: t(`Chaos.Test.${check.kind}`, target),
    terms: terms.map((term) => ({ ...term, name: termLabel(term, "Chaos.Term") })),
    isUntrained: !!check.isUntrained,
    credit: check.skill?.creditId,
    newRoll: () => ChaosCheckRoll.of(target),
  };
}

function notch(model: FighterModel, id?: string): Change[] {
  const weapon = id === undefined ? weaponInHand(model) : modelOf(model.parent.items.get(id), WeaponModel);
  if (!weapon?.canNotch || weapon.isBroken) return [];
  const breaksOne = weapon.quantity > 1 && weapon.notches + 1 >= weapon.notchLimit;
  return nonZero(notchChanges(weapon.id, 1, breaksOne ? weapon.notchLimit : 0));
}

export const actionRules: ActionRules = {
  builtInTests,
  skillTests,
  commonTests,
  skillPack: "chaos-items",
  attempt,
  creditChanges: creditTo,
  /** Our ruling: it splits like a hit against DV2. A plain number counts as one die. */
  throughArmor(state, model: FighterModel, { formula, total }) {
    const gear = gearFor(state, model);
    const defender = {
      ...defenderOf(model),
      armor: protectionOf(gear.armor),
      shield: protectionOf(gear.shield),
    };
    const rolled = dice(formula).groups.length ? dice(formula) : dice("1d2");
    const attack = { ...PLAIN_ATTACK, kind: "automatic" as const, av: 0, dice: rolled };
    const rolls = { ...UNROLLED, damage: total };
    const hit = resolveAttack(attack, rolls, defender, { shield: false, total }, houseRules());
    const changes = lossChanges(hit, { armor: gear.armor?.[0], shield: gear.shield?.[0] });
    return { life: hit.hp, changes, armor: gear };
  },
  layersOf: ({ armor }: FighterModel) =>
    armor ? [{ item: armor.id, path: "points.value", points: armor.points.value }] : [],
  notch,
  roundWound: Math.floor,
  gazeEvasion: (model: FighterModel) =>
    model.parent.statuses.has("averting") ? avertChance(model.skillWith("gazeEvasion")?.chance) : 0,
};
