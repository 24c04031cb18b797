import { passes } from "../../rules/chaos";
import type { Change } from "../../rules/ledger";
import { choice, group, integer, list, optionalInteger, termList, text } from "../../platform/fields";
import { withFields } from "../../platform/model";
import type { GameId } from "../../platform/system";
import { t } from "../../platform/text";
import type { TargetState } from "../../exchange/model";
import { termLines, type CardContent, type RowContent } from "../../exchange/card-content";
import { ExchangeModel, rowFields, type Offer, type RowEffect } from "../../exchange/model";
import { costsStand } from "../../exchange/costs";
import { creditTo } from "../models/skill";
import { blindMemo } from "../play/blind";

/** A save, a characteristic or a percentage skill. Tactics and Leadership have a row for each fighter they help. */
export class ChaosCheckModel extends withFields(ExchangeModel, () => ({
  kind: choice(["percent", "save", "characteristic"], "Chaos.Test"),
  target: integer(),
  /** What the target is made of. */
  terms: termList(),
  /** Blank when it was switched on without a roll. */
  roll: optionalInteger({ min: 1, max: 100 }),
  /** The id of the skill that a success credits. */
  skill: text(),
  boon: choice(["none", "tactics", "leadership"], "Chaos.Boon"),
  rows: list(group(rowFields())),
})) {
  override get game(): GameId {
    return "chaos";
  }

  get success(): boolean {
    return this.roll === null || passes(this, this.roll);
  }

  override offers(): Offer[] | null {
    return this.success && this.boon !== "none" ? [] : null;
  }

  override effectOn(): RowEffect {
    return { result: {}, changes: this.boon === "none" ? [] : [{ path: `boons.${this.boon}`, delta: 1 }] };
  }

  override attackerChanges(): Change[] {
    return this.skill && this.roll !== null && this.success ? creditTo(this.skill) : [];
  }

  override attackerMemo(): object | undefined {
    return this.skill ? blindMemo(this, [this.skill]) : undefined;
  }

  override describe(): CardContent {
    const { roll, success } = this;
    if (roll === null) return { sentence: { key: "uses" }, subtitle: t("Chaos.Card.noRoll") };
    const needs = {
      label: t("Chaos.Card.needs"),
      value: t(`Chaos.Test.${this.kind}`, { target: this.target }),
    };
    const kind = success ? "success" : "failure";
    const credit = {
      for: "attacker",
      label: t("Chaos.Card.credit", { name: this.title }),
      value: "+1",
    } as const;
    return {
      sentence: { key: this.kind === "save" ? `${kind}AtSave` : kind },
      outcome: { label: t(`Chaos.Outcome.${kind}`), kind },
      figures: [
        { for: "all", label: t("Chaos.Card.roll"), value: roll, tone: "die" },
        { for: "attacker", ...needs },
      ],
      details: [
        ...termLines(this.terms, "Chaos.Term", "attacker", needs),
        ...(this.attackerChanges().length && costsStand(this) ? [credit] : []),
      ],
    };
  }

  override describeRow({ result }: TargetState): RowContent {
    return result ? { sentence: { key: "target", result: t(`Chaos.Boon.${this.boon}`) } } : {};
  }
}

declare module "../../exchange/post" {
  interface CardModels {
    chaosCheck: ChaosCheckModel;
  }
}
