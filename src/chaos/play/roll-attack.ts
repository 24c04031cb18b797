// Rolls an attack and posts its card. It loads with the first attack.
import {
  attackDice,
  type AttackProfile,
  type AttackRolls,
  type HouseRules,
  type TargetTraits,
} from "../../rules/chaos";
import { printDice, type Dice } from "../../rules/dice";
import { evaluate } from "../../platform/chat";
import { modelOf } from "../../platform/model";
import type { AnyRoll } from "../../platform/roll";
import type { Target } from "../../platform/scene";
import { refuse, t, warn } from "../../platform/text";
import { available, postCard } from "../../exchange";
import { checkRiders } from "../../cards/action/roll-riders";
import type { Posted } from "../../models/games";
import { nextShot, shotsAt } from "../../ui/actions/ammunition";
import { descriptionOf } from "../../ui/actions/item";
import { FighterModel } from "../models/fighter";
import { SpellModel } from "../models/spell";
import { WeaponModel } from "../models/weapon";
import { houseRulesOn, rulesWith } from "../settings";
import { type AttackSetup, mostTargets } from "./attack-options";
import { choiceProblem } from "./attack-problem";
import { inHand, notchesOn, prepareBlow, type AttackChoices, type WeaponOrSpell } from "./blow";
import { castProblem, rollCast, spellFacts } from "./casting";
import { castingOf } from "./pumps";
import { pumpedAction } from "./pumping";
import { dealOut, isOnFoot, type Cast, type RolledBlow } from "./rows";
import { combatRoundOf, roundWhenReady } from "./combat-history";
import { ChaosAttackRoll, ChaosCheckRoll, ChaosDamageRoll } from "./rolls";
import { sourced } from "./sources";
import { ammoSourceOf, storedBlow } from "./stored-blow";

/** An attack's card stores much else, so it keeps less of a spell's description than an action's does. */
const LONGEST_DESCRIPTION = 200;

/** Rolls an attack's dice one after another, and keeps them for the message. */
export class AttackRoller {
  readonly rolls: AnyRoll[] = [];

  async roll(roll: AnyRoll & { total?: number }): Promise<number> {
    this.rolls.push(await evaluate(roll));
    return roll.total ?? NaN;
  }

  async blow(attack: AttackProfile, foes: TargetTraits, rules: HouseRules): Promise<AttackRolls> {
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

  async cast(caster: FighterModel, spell: SpellModel, choices: AttackChoices): Promise<Cast> {
    return {
      ...(await rollCast(spell, choices, (chance) => this.percent(chance))),
      facts: spellFacts(caster, spell, castingOf(spell, choices).gains),
      description: descriptionOf(spell, LONGEST_DESCRIPTION),
    };
  }
}

const hasSpare = (model: FighterModel, { id }: WeaponModel): boolean =>
  available(model, { item: id, path: "quantity" }) > 1;

/** Rolls a blow for each source in turn. A weapon that is dropped or broken on the way strikes no more. */
async function rollBlows(
  model: FighterModel,
  sources: WeaponOrSpell[],
  choices: AttackChoices,
  roll: (attack: AttackProfile) => Promise<AttackRolls>,
): Promise<RolledBlow[]> {
  const blows: RolledBlow[] = [];
  for (const [index, source] of sources.entries()) {
    const blow = prepareBlow(model, source, choices);
    const earlier = blows.filter(({ item }) => item === source.id);
    if (!blow || earlier.some(({ cutsShort }) => cutsShort)) continue;
    const weapon = source instanceof WeaponModel ? source : null;
    const shot = weapon ? nextShot(model, weapon, blows.map(ammoSourceOf)) : "";
    if (shot === null) continue;
    const rolls = await roll(blow.attack);
    const notched = earlier.filter((one) => one.rolls.d20 === 20).length;
    const brittle = !!weapon?.id && notchesOn(model, weapon) + notched + 1 >= weapon.notchLimit;
    const isLost =
      (rolls.d20 === 1 && blow.attack.held) || (rolls.d20 === 20 && blow.attack.notches && brittle);
    blows.push({
      ...blow,
      rolls,
      brittle,
      ...(brittle && hasSpare(model, weapon) && { breaksOneAt: weapon.notchLimit }),
      ammo: !!shot && (shot === source.id || shot),
      early: weapon && roundWhenReady(model, weapon),
      ...(isLost && sources.includes(source, index + 1) && { cutsShort: true }),
    });
  }
  return blows;
}

/** What pays for a single blow at each target after the first. Null, after a notice, if they cannot all be paid for. */
function furtherShots({ model, source, targets }: AttackSetup, choices: AttackChoices): string[] | null {
  if (source.area) return [];
  if (source instanceof WeaponModel) {
    const count = targets.length;
    if (prepareBlow(model, source, choices)?.thrown === "offStack" && count > inHand(model, source.id))
      return refuse("Ammo.tooFew", { name: source.parent.name, count });
    return shotsAt(model, source, count)?.slice(1) ?? null;
  }
  const lack = castProblem(model, source, choices, targets.length);
  return lack ? warn(lack) : targets.slice(1).map(() => "");
}

/** The targets that a full attack has a blow for, with a notice that names any others. Only a macro can give too many. */
function withinReach({ model, targets }: AttackSetup, count: number): Target[] {
  const others = targets.slice(count).map(({ name }) => name);
  if (others.length)
    warn(t("Chaos.Notice.tooFewBlows", { name: model.parent.name, count, targets: others.join(", ") }));
  return targets.slice(0, count);
}

export async function rollAttack(
  setup: AttackSetup,
  sources: WeaponOrSpell[],
  choices: AttackChoices,
): Posted {
  const { model, source: first, title } = setup;
  const lack = choiceProblem(setup, choices);
  if (lack) return warn(lack);
  const moreAmmo = sources.length > 1 ? [] : furtherShots(setup, choices);
  if (!moreAmmo) return null;
  const targets = sources.length > 1 ? withinReach(setup, sources.length) : setup.targets;
  const pumped =
    first instanceof SpellModel ? pumpedAction(first, castingOf(first, choices).gains) : undefined;
  const rollRiders = await checkRiders(sources, targets, pumped);
  if (!rollRiders) return null;

  const houseRules = houseRulesOn();
  const rules = rulesWith(houseRules);
  const defenders = targets.flatMap(({ actor }) => modelOf(actor, FighterModel) ?? []);
  const foes = {
    // A target that is given later may be an NPC.
    npc: !targets.length || defenders.some(({ isPlayerCharacter }) => !isPlayerCharacter),
    quills: defenders.some(({ boons }) => boons.quills),
  };
  const dice = new AttackRoller();
  const blows = await rollBlows(model, sources, choices, (attack) => dice.blow(attack, foes, rules));
  const cast = first instanceof SpellModel ? await dice.cast(model, first, choices) : null;
  const onFoot = isOnFoot(choices);
  const rows = dealOut(blows, targets, { attackerUuid: model.parent.uuid, rules, onFoot });
  for (const [id, rider] of await rollRiders(dice.rolls)) {
    const blow = blows.find(({ item }) => item === id);
    if (blow) blow.rider = rider;
  }
  const stored = blows.map((blow) =>
    storedBlow({ ...blow, terms: sourced(model, blow.terms), damageTerms: sourced(model, blow.damageTerms) }),
  );
  return postCard("attack", model, {
    type: "chaosAttack",
    title,
    img: first.parent.img,
    rolls: dice.rolls,
    weapons: [...new Set(sources.flatMap(({ id, parent }) => (id ? parent : [])))],
    mostTargets: Math.max(targets.length, mostTargets(sources)),
    system: { blows: stored, moreAmmo, rows, houseRules, cast, onFoot, ...combatRoundOf(model.parent) },
  });
}
