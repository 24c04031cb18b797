import { attackDice, casting, type AttackRolls, type HouseRules, type TargetTraits } from "../../rules/chaos";
import { printDice, type Dice } from "../../rules/dice";
import { evaluate } from "../../platform/chat";
import { modelOf } from "../../platform/model";
import type { AnyRoll } from "../../platform/roll";
import type { Target } from "../../platform/scene";
import { t } from "../../platform/text";
import { beginRoll, postExchange } from "../../exchange/post";
import type { Posted, UseOptions } from "../../models/games";
import { FighterModel } from "../models/fighter";
import { readFormula } from "../models/item";
import { SpellModel } from "../models/spell";
import { WeaponModel } from "../models/weapon";
import { houseRulesOn, rulesWith } from "../settings";
import { warn } from "../text";
import { askForChoices, choiceProblem, startingChoices } from "./attack-options";
import { prepareBlow, type PreparedBlow, type WeaponOrSpell } from "./blow";
import { rowsAgainst, type AttackRow, type Cast, type RolledBlow, type RowContext } from "./rows";
import { combatRoundOf, roundWhenReady } from "./combat-history";
import { ChaosAttackRoll, ChaosCheckRoll, ChaosDamageRoll } from "./rolls";

/** Rolls an attack's dice one after another, and keeps them for the message. */
class AttackRoller {
  readonly rolls: AnyRoll[] = [];

  async roll(roll: AnyRoll & { total?: number }): Promise<number> {
    this.rolls.push(await evaluate(roll));
    return roll.total ?? NaN;
  }

  async blow({ attack }: PreparedBlow, foes: TargetTraits, rules: HouseRules): Promise<AttackRolls> {
    const { d20, damage, wear, kill, quills } = attackDice(attack, foes, rules);
    const harm = (dice: Dice, bonus = 0) =>
      dice.groups.length ? this.roll(new ChaosDamageRoll(printDice(dice), {}, { bonus })) : dice.bonus;
    return {
      d20: d20 && (await this.roll(new ChaosAttackRoll(printDice(d20), {}, { av: attack.av }))),
      damage: damage && (await harm(damage, attack.bonus)),
      wear: wear && (await harm(wear)),
      kill: kill && (await this.percent(attack.killChance)),
      quills: quills && (await harm(quills)),
    };
  }

  percent(target: number): Promise<number> {
    return this.roll(ChaosCheckRoll.of({ kind: "percent", target }));
  }

  async cast({ spell }: SpellModel, pumps = 0): Promise<Cast> {
    const { cost, risk } = casting(spell, pumps);
    return { cost, pumps, risk: risk && { ...risk, roll: await this.percent(risk.chance) } };
  }
}

/** Why a weapon or spell cannot be used at all, or null. */
function obstacle(source: WeaponOrSpell): string | null {
  const { name } = source.parent;
  const hindrance = source instanceof WeaponModel && source.hindrance;
  if (hindrance) return t(hindrance === "empty" ? "Notice.noAmmo" : `Chaos.Notice.${hindrance}`, { name });
  const { problem } = readFormula(source.damage);
  return problem && t("Chaos.Notice.badFormula", { name, problem });
}

/** Makes the card's rows. A single blow attacks every target; those of a full attack go to the targets in turn. */
function dealOut(blows: RolledBlow[], targets: Target[], context: RowContext): AttackRow[] {
  const all = [...blows.entries()];
  if (!targets.length) return rowsAgainst(null, all, context);
  return targets.flatMap((target, place) =>
    rowsAgainst(
      target,
      all.filter(([index]) => all.length === 1 || index % targets.length === place),
      context,
    ),
  );
}

/** Attacks with a weapon or a spell, or with several weapons at once. */
export async function makeAttack(
  attacker: FighterModel | null,
  sources: [WeaponOrSpell, ...WeaponOrSpell[]],
  given?: UseOptions,
): Posted {
  const [first] = sources;
  const hindered = sources.map(obstacle).find(Boolean);
  if (hindered) return warn(hindered);
  const roller = beginRoll("attack", attacker, sources.length > 1 ? "routine" : first.parent, given);
  if (!roller) return null;
  const { targets, options } = roller;
  const title = sources.map(({ parent }) => parent.name).join(" / ");
  const setup = { model: roller.model, source: first, title, targets };
  const wanted = startingChoices(setup, options.situation);
  const choices = options.configure ? await askForChoices(setup, wanted) : wanted;
  if (!choices) return null;
  const model = roller.model.latest;
  const lack = choiceProblem({ ...setup, model }, choices);
  if (lack) return warn(lack);

  const houseRules = houseRulesOn();
  const rules = rulesWith(houseRules);
  const defenders = targets.flatMap(({ actor }) => modelOf(actor, FighterModel) ?? []);
  const foes = {
    // A target that is given later may be an NPC.
    npc: !targets.length || defenders.some(({ isPlayerCharacter }) => !isPlayerCharacter),
    quills: defenders.some(({ boons }) => boons.quills),
  };
  const dice = new AttackRoller();
  const blows: RolledBlow[] = [];
  for (const source of sources) {
    const blow = prepareBlow(model, source, choices);
    const weapon = source instanceof WeaponModel ? source : null;
    if (!blow) continue;
    blows.push({
      ...blow,
      rolls: await dice.blow(blow, foes, rules),
      ammo: typeof weapon?.ammo === "number",
      brittle: !!weapon && weapon.notches + 1 >= weapon.notchLimit,
      early: weapon && roundWhenReady(model, weapon),
    });
  }
  const cast = first instanceof SpellModel ? await dice.cast(first, choices.pumps) : null;
  const onFoot = !choices.mounted && choices.againstRider === undefined;
  const rows = dealOut(blows, targets, { attackerUuid: model.parent.uuid, rules, onFoot });
  return postExchange("attack", model, {
    type: "chaosAttack",
    title,
    img: first.parent.img,
    rolls: dice.rolls,
    system: { blows, rows, houseRules, cast, onFoot, ...combatRoundOf(model.parent) },
  });
}
