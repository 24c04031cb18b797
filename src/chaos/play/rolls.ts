// Where dice become a hit, damage or a won contest. The class names are stored in messages: never rename them.
import { contestEnding, type ContestEnding, type ContestRoll } from "../../rules/action";
import { requireChoice, requireInteger } from "../../rules/arguments";
import {
  attackDice,
  explainAttack,
  fixedDamage,
  highestDv,
  isHit,
  marginOf,
  outcomeOf,
  passes,
  PLAIN_ATTACK,
  rollNeeded,
  withBonus,
  type AttackProfile,
  type AttackRolls,
  type CheckTarget,
  type Defender,
  type DefenderChoice,
  type ExplainedResult,
  type HouseRules,
} from "../../rules/chaos";
import { kindKeys } from "../../rules/defenses";
import { dice, printDice } from "../../rules/dice";
import { evaluate } from "../../platform/chat";
import { icon, type GameId } from "../../platform/system";
import { refuse, t } from "../../platform/text";
import { postCard, rowFor } from "../../exchange";
import { findTest } from "../../cards/action/tests";
import { GameRoll, type Occasion } from "../../cards/roll";
import type { Posted } from "../../models/games";
import { requireKinds } from "../../models/kinds";
import { houseRules } from "../settings";
import { postBareBlow } from "./bare-blow";

interface Blow {
  attack: AttackProfile;
  rolls: AttackRolls;
}

abstract class ChaosRoll<Options extends object> extends GameRoll<Options> {
  override get game(): GameId {
    return "chaos";
  }
}

/** A weapon's or spell's dice. `bonus` is what Strength, pumps and effects add. */
export class ChaosDamageRoll extends ChaosRoll<{ bonus?: number; kinds?: string[] }> {
  /** A blow's damage dice as they fell, or what stands in for them under the fixed damage rule. */
  static of({ attack, rolls }: Blow): ChaosDamageRoll {
    return ChaosDamageRoll.showing(rolls.damage ?? fixedDamage(attack.dice), { bonus: attack.bonus });
  }

  get damage(): number {
    return withBonus(this.rolled, this.options.bonus ?? 0);
  }

  override get verdict(): string {
    return `${t("Chaos.Card.damage")} ${this.damage}`;
  }

  protected override checkOptions(): void {
    dice(this.formula);
    requireKinds(this.game, this.options.kinds);
    requireInteger("bonus", this.options.bonus ?? 0);
  }

  /** As a blow that cannot miss. */
  override post(occasion: Occasion): Posted {
    const { bonus = 0 } = this.options;
    const kinds = kindKeys(this.options.kinds ?? []);
    const attack = {
      ...PLAIN_ATTACK,
      kind: "automatic" as const,
      av: 0,
      dice: dice(this.formula),
      bonus,
      kinds,
    };
    return postBareBlow(occasion, attack, { damage: this.rolled }, [this]);
  }
}

interface AttackOptions {
  av: number;
  /** The dice of its blow, which a macro's card needs. */
  damage?: string;
  missile?: boolean;
  piercing?: boolean;
  kinds?: string[];
}

/** The d20 of an attack. One roll serves every target, so it knows the AV and no DV. */
export class ChaosAttackRoll extends ChaosRoll<AttackOptions> {
  /** A blow's d20. That of a spell which cannot miss shows 0. */
  static of({ attack, rolls }: Blow): ChaosAttackRoll {
    return ChaosAttackRoll.showing(rolls.d20 ?? 0, { av: attack.av });
  }

  get highestDv(): number {
    return highestDv({ roll: this.rolled, av: this.options.av });
  }

  hits(dv: number): boolean {
    return isHit({ outcome: outcomeOf(this.rolled, rollNeeded({ av: this.options.av, dv })) });
  }

  /** Whether its blow hits a defender, and what it then does. `choice` has the damage, and any ruling on the hit. */
  strike(
    { attack, rolls }: Blow,
    defender: Defender,
    choice: DefenderChoice,
    rules: HouseRules,
  ): ExplainedResult {
    return explainAttack(attack, { ...rolls, d20: this.rolled || null }, defender, choice, rules);
  }

  override get verdict(): string {
    if (this.rolled === 1) return t("Chaos.Outcome.fumble");
    if (this.rolled === 20) return t("Chaos.Outcome.critical");
    return `${t("Chaos.Card.hitsDv")} ${this.highestDv}`;
  }

  protected override checkOptions(): void {
    requireInteger("av", this.options.av);
    requireKinds(this.game, this.options.kinds);
    if (this.options.damage !== undefined) dice(String(this.options.damage));
  }

  protected override hasCard(): boolean {
    return this.options.damage !== undefined;
  }

  override async post(occasion: Occasion): Posted {
    const { av, damage, missile, piercing } = this.options;
    requireInteger("roll", this.rolled, 1, 20);
    const kind = missile ? ("missile" as const) : ("melee" as const);
    const kinds = kindKeys(this.options.kinds ?? []);
    const attack = { ...PLAIN_ATTACK, kind, kinds, av, dice: dice(String(damage)), piercing: !!piercing };
    const isFixed = !attackDice(attack, { npc: false, quills: false }, houseRules()).damage;
    if (isFixed) return postBareBlow(occasion, attack, { d20: this.rolled }, [this]);
    const harm = await evaluate(
      new ChaosDamageRoll(printDice(attack.dice), {}, {}),
      !occasion.privacy?.blind,
    );
    return postBareBlow(occasion, attack, { d20: this.rolled, damage: harm.rolled }, [this, harm]);
  }
}

interface CheckOptions extends CheckTarget {
  /** Makes its card a contest, in which the targets roll the save, characteristic or skill with this key. */
  against?: string;
}

/** A save, a characteristic, a percentage skill, or a percent chance. */
export class ChaosCheckRoll extends ChaosRoll<CheckOptions> {
  static of(test: CheckTarget): ChaosCheckRoll {
    return new ChaosCheckRoll(test.kind === "percent" ? "1d100" : "1d20", {}, test);
  }

  get success(): boolean {
    return passes(this.options, this.rolled);
  }

  get passed(): boolean {
    return this.success;
  }

  /** How good a success is in a contest: more is better. */
  get margin(): number {
    return marginOf(this.options, this.rolled);
  }

  /** How it fares against a rival's roll. */
  contest(rival: ContestRoll): ContestEnding {
    return contestEnding(this, rival);
  }

  override get verdict(): string {
    return t(this.success ? "Chaos.Outcome.success" : "Chaos.Outcome.failure");
  }

  protected override checkOptions(): void {
    requireChoice("kind", this.options.kind, ["percent", "save", "characteristic"]);
    requireInteger("target", this.options.target);
  }

  protected override hasCard(hasActor: boolean): boolean {
    return hasActor;
  }

  override async post({ model, targets, title, privacy }: Occasion): Posted {
    const { kind, target, against: key } = this.options;
    requireInteger("roll", this.rolled, 1, kind === "percent" ? 100 : 20);
    const against = key ? await findTest("chaos", key) : null;
    if (against === undefined) return refuse("Action.Problem.test", { key: String(key) });
    return postCard("check", model, {
      type: "chaosCheck",
      title: title || t(kind === "save" ? "Chaos.Save.save" : "Chaos.Card.check"),
      img: icon("dice-twenty-faces-twenty"),
      rolls: [this],
      privacy,
      system: {
        kind,
        target,
        terms: [{ key: "base", value: target }],
        boon: "none",
        against,
        roll: this.rolled,
        skill: "",
        rows: against && targets.length ? targets.map(rowFor) : [rowFor()],
      },
    });
  }
}
