import { CHARACTERISTICS, HOUSE_RULES, SAVES, TRAITS } from "../../rules/chaos";
import { chaosEngine, type ChaosFighter } from "../../rules/chaos/forecast";
import { totalOf } from "../../rules/numbers";
import { nameKey } from "../../rules/text/clean";
import { modelOf } from "../../platform/model";
import { t } from "../../platform/text";
import type { KnownTest } from "../../cards/action/rules";
import { natureOf } from "../../forecast/abilities";
import { untrained, type ForecastGame } from "../../forecast/game";
import { fitter } from "../../forecast/fit";
import { chanceFinder } from "../../forecast/present-chance";
import { opener } from "../../forecast/window";
import { checkOf, type Skill } from "../play/requested-check";
import { saveCheck, scoreCheck, skillCheck, type Check } from "../play/check";
import { defenderOf } from "../play/defender";
import { FighterModel } from "../models/fighter";
import { SkillModel } from "../models/skill";
import { houseRulesOn, rulesWith } from "../settings";
import { tacticsOf } from "./tactics";
import { weaponsOf } from "./weapons";

/** What a fighter rolls for each key or name that an action may ask for. A monster rolls its save for a score. */
function testsOf(model: FighterModel): ChaosFighter["tests"] {
  const [scores, save] = [model.characteristics, saveCheck(model, "save")];
  const skills = model.itemsOf(SkillModel).filter(({ isRolled }) => isRolled);
  const checks: [names: string[], check: Check][] = [];
  for (const skill of skills)
    checks.push([[skill.key, skill.parent.name, ...skill.formerNames], skillCheck(skill)]);
  for (const key of [...CHARACTERISTICS, ...TRAITS])
    checks.push([[key, t(`Chaos.FIELDS.scores.${key}.label`)], scores ? scoreCheck(scores, key) : save]);
  for (const key of [...SAVES, "save"]) checks.push([[key, t(`Chaos.Save.${key}`)], saveCheck(model, key)]);
  return Object.fromEntries(
    checks.flatMap(([names, { kind, terms }]) =>
      names.map((name) => [nameKey(name), { kind, target: totalOf(terms) }]),
    ),
  );
}

function readFighter(model: FighterModel, known: KnownTest<Skill>[]): ChaosFighter {
  const { dv1: dv1Bonus, dv2: dv2Bonus } = model.bonus;
  const defender = { ...defenderOf(model), dv1Bonus, dv2Bonus, tactics: false };
  const weapons = weaponsOf(model);
  const mayFreeArm = weapons.some(({ ready, twoHanded }) => ready && !twoHanded);
  return {
    ...natureOf(model),
    name: model.parent.name,
    life: defender.hp,
    down: model.isDown,
    weapons,
    tactics: tacticsOf(model, weapons),
    tests: testsOf(model),
    untrained: untrained(known, (test) => {
      const { kind, terms } = checkOf(model, test);
      return { kind, target: totalOf(terms) };
    }),
    maxLife: defender.maxHp,
    spellPoints: model.poolOf("spellPoints").value,
    bleeds: model.race.bleeds,
    defender,
    shield: mayFreeArm ? defenderOf(model, "free", true).shield : defender.shield,
    stamina: model.vitals.stamina,
    speed: model.pace,
    player: model.isPlayerCharacter,
    choice: { shield: model.standing !== "armor" },
  };
}

function fighterOf(actor: Actor, known: KnownTest<Skill>[] = []): ChaosFighter | null {
  const model = modelOf(actor, FighterModel);
  return model && model.keepingLists(() => readFighter(model, known));
}

export const playing: ForecastGame<ChaosFighter> = {
  id: "chaos",
  fighterOf,
  levelsOf: (actor) => ({
    skills:
      modelOf(actor, FighterModel)
        ?.itemsOf(SkillModel)
        .filter(({ kind, key }) => kind === "leveled" && key !== "magic") ?? [],
    min: 0,
    max: 99,
  }),
  houseRules: () =>
    HOUSE_RULES.map((id) => ({ id, label: t(`Chaos.House.${id}`), on: houseRulesOn().includes(id) })),
  circumstances: () => ({ fields: [], values: {} }),
  engine: (ticked) => chaosEngine(rulesWith(HOUSE_RULES.filter((rule) => ticked.has(rule)))),
  assumes: [
    "start",
    "rounds",
    "weapon",
    "dropped",
    "shield",
    "skills",
    "spells",
    "healing",
    "riders",
    "abilities",
  ],
  omits: ["scene", "skills", "spells", "after", "copies"],
};

export const open = opener(playing);
export const presentChance = chanceFinder(playing);
export const fit = fitter(playing);
