import { ATTRIBUTES, avoids, foregone, succeeds } from "../../rules/iconoclast";
import { totalOf } from "../../rules/numbers";
import { choice, group, list, optional, terms, text } from "../../platform/fields";
import { withFields } from "../../platform/model";
import type { AnyRoll } from "../../platform/roll";
import type { Target } from "../../platform/scene";
import type { GameId } from "../../platform/system";
import { t } from "../../platform/text";
import type { Bout } from "../../exchange/bout";
import type { Face, Figure, RowFace } from "../../exchange/face";
import {
  ExchangeModel,
  rowFields,
  rowFor,
  type AnswerOptions,
  type Offer,
  type Resolution,
  type Row,
} from "../../exchange/model";
import { offerOf, react, type Reacted, type Reaction } from "../defense";
import { IconModel } from "../models/icon";
import { ownSituation } from "../situation";
import { skillFor } from "../skills";
import { rollFigures, targetLines } from "./lines";

type ContestBout = Bout<Row, Partial<Reacted>, { resisted: boolean }>;

/** A check, which becomes a contest when it has targets. */
export class IconCheckModel extends withFields(ExchangeModel, () => ({
  /** Blank when the target left nothing to roll for. */
  roll: optional({ min: 1, max: 100 }),
  terms: terms(),
  /** The skill, which a reactor matches as well as they can. */
  path: list(text()),
  attribute: choice(ATTRIBUTES, "Icon.Term"),
  rows: list(group(rowFields())),
})) {
  override get game(): GameId {
    return "iconoclast";
  }

  get success(): boolean {
    const target = totalOf(this.terms);
    return this.roll === null ? !!foregone(target) : succeeds({ roll: this.roll, target });
  }

  override get takesTargets(): boolean {
    return this.roll !== null && this.success;
  }

  override rowAgainst(target: Target): Row {
    return rowFor(target);
  }

  #reaction(model: IconModel): Reaction {
    const skill = skillFor(model, { skill: this.path, attribute: this.attribute });
    return {
      model,
      kind: "check",
      choices: { skill, ...ownSituation(model, false) },
      toBeat: this.roll ?? 0,
    };
  }

  override offers({ defender }: ContestBout): Offer[] | null {
    if (!this.success) return null;
    const concede = { id: "concede", label: t("Icon.Answer.concede") };
    return defender instanceof IconModel ? [offerOf("resist", this.#reaction(defender)), concede] : [concede];
  }

  override async prepareAnswer(
    { defender }: ContestBout,
    offer: Offer,
    options: AnswerOptions,
  ): Promise<{ data: object; rolls: AnyRoll[] } | null> {
    if (offer.id === "concede" || !(defender instanceof IconModel)) return { data: {}, rolls: [] };
    return react(offer, this.#reaction(defender), options);
  }

  override resolve({ answer }: ContestBout): Resolution {
    const { roll, terms = [] } = answer?.data ?? {};
    return {
      result: { resisted: !!roll && avoids({ roll, target: totalOf(terms), damage: this.roll ?? 0 }) },
      changes: [],
    };
  }

  override describe(): Face {
    const { roll, success, terms } = this;
    const outcome: Figure = {
      for: "all",
      label: t(roll === null ? "Icon.Card.noRoll" : "Icon.Card.result"),
      value: t(success ? "Icon.Outcome.success" : "Icon.Outcome.failure"),
      tone: success ? "good" : "bad",
    };
    const figures = rollFigures(t("Icon.Card.roll"), roll ?? 0, totalOf(terms), "attacker").slice(
      roll === null ? 1 : 0,
    );
    return { figures: [...figures, outcome], working: targetLines(terms, "attacker") };
  }

  override describeRow({ answer, result, status }: ContestBout): RowFace {
    const { roll, terms = [] } = answer?.data ?? {};
    const holds = status === "missed" || result?.resisted;
    return {
      ...((holds || result) && {
        outcome: {
          label: t(holds ? "Icon.Outcome.prevails" : "Icon.Outcome.beaten"),
          tone: holds ? "safe" : "hit",
        },
      }),
      ...(roll && {
        figures: rollFigures(t("Icon.Answer.resist"), roll, totalOf(terms), "defender"),
        working: targetLines(terms, "defender"),
      }),
    };
  }
}
