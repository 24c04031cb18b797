// What a plain click on a weapon or spell would roll, for its button.
import { chanceAgainst, defenseAgainst, defenseValue } from "../../rules/chaos";
import { totalOf } from "../../rules/numbers";
import { modelOf } from "../../platform/model";
import type { Target } from "../../platform/scene";
import { joined, percent, t } from "../../platform/text";
import { mayKnowOdds, type Odds } from "../../ui/aim";
import { FighterModel } from "../models/fighter";
import { SkillModel } from "../models/skill";
import { SpellModel } from "../models/spell";
import { houseRules } from "../settings";
import { numberText, termsText } from "../text";
import { weaponsFor } from "./attack";
import { startingChoices } from "./attack-options";
import {
  automaticTechniques,
  conditionChoices,
  plainBlow,
  prepareBlow,
  type AttackChoices,
  type PreparedBlow,
} from "./blow";
import { facingOf } from "./combat-history";
import { defenderOf } from "./defender";
import { attackOn, isOnFoot, mountedTerms } from "./rows";
import { attackWith } from "./use";

function oddsOf(
  model: FighterModel,
  blow: PreparedBlow,
  target: Target | null,
  choices: AttackChoices,
): Odds {
  const extra = target ? mountedTerms(blow.attack, target, isOnFoot(choices)) : [];
  const terms = [...blow.terms, ...extra];
  const isRolled = blow.attack.kind !== "automatic";
  const own = {
    target,
    value: isRolled ? totalOf(terms) : null,
    hint: isRolled ? termsText(terms) : t("Aim.noRoll"),
  };
  const foe = target && mayKnowOdds(target.actor) && modelOf(target.actor, FighterModel);
  if (!foe || !isRolled) return { ...own, chance: null };
  const rules = houseRules();
  const defender = defenderOf(foe, facingOf(foe, model.parent.uuid));
  const attack = attackOn(blow, extra, defender, rules);
  const chance = chanceAgainst(attack, defender, rules);
  const defense = defenseAgainst(attack, defender, rules);
  const against =
    (defense === "dv1" || defense === "dv2") &&
    t("Aim.against", {
      defense: t(`Chaos.Value.${defense}`),
      value: numberText(defenseValue(defender, defense, rules)),
    });
  return { ...own, chance, hint: joined(own.hint, against, t("Aim.toHit", { chance: percent(chance) })) };
}

/** The chance of a spell that can fail, before any save. */
const spellOdds = ({ chance }: SpellModel, target: Target | null): Odds[] =>
  chance < 100
    ? [
        {
          target,
          value: null,
          chance: chance / 100,
          hint: t("Aim.toWork", { chance: percent(chance / 100) }),
        },
      ]
    : [];

/** A single blow meets every target. A full attack's take them in turn. */
export function attackOdds(
  model: FighterModel,
  subject: Item | string,
  targets: Target[],
  situation: AttackChoices,
): Odds[] {
  const item = typeof subject === "string" ? null : subject;
  const [skill, spell] = [modelOf(item, SkillModel), modelOf(item, SpellModel)];
  const attack = skill && attackWith(model, skill);
  if (attack) return attackOdds(model, attack.subject, targets, { ...attack.situation, ...situation });
  if (spell && !spell.attackKind) return spellOdds(spell, targets[0] ?? null);
  const sources = weaponsFor({ model, item }, subject);
  const isPlain = !Object.keys(situation).length && !automaticTechniques(model).length;
  const choices = isPlain ? conditionChoices(model) : startingChoices({ model }, situation);
  return sources.flatMap((source, index) => {
    const blow = isPlain ? plainBlow(model, source) : prepareBlow(model, source, choices);
    const met = sources.length === 1 && targets.length ? targets : [targets[index % targets.length] ?? null];
    return blow ? met.map((target) => oddsOf(model, blow, target, choices)) : [];
  });
}
