import { type Attribute, ATTRIBUTES, type Attributes, derive } from "../../rules/iconoclast";
import { type Genotype, GENOTYPES } from "../../rules/iconoclast/creation/genotypes";
import { type Review, review } from "../../rules/iconoclast/creation/review";
import {
  BASE,
  eachAttribute,
  type Method,
  METHODS,
  rollShares,
  SHARED_POINTS,
} from "../../rules/iconoclast/creation/scores";
import { sum, toHundredths } from "../../rules/numbers";
import { keysOf } from "../../rules/random";
import { rollDie } from "../../platform/library";
import { copyOf } from "../../platform/drafts";
import { joined, signed, t, typeLabel } from "../../platform/text";
import type { Catalog } from "../../creation/catalog";
import { type ActorParts, type Creator, rolledScoreField, type WizardPage } from "../../creation/creator";
import { gainsAndCosts, type Origin } from "../../creation/origin";
import { itemRow, Picker } from "../../creation/picker";
import type { LabeledValue } from "../../ui/field";
import { numberField, selectField, type FormField } from "../../ui/form-field";
import { noticeTexts } from "../../ui/notices";
import { ArmorModel } from "../models/armor";
import { POOLS } from "../models/icon";
import { CarriedModel, GearModel, type IconItemModel, PowerModel } from "../models/item";
import { WeaponModel } from "../models/weapon";
import { armorDetail, tiersIn, tierSource, toolText, weaponDetail } from "./items";
import { PORTRAITS } from "./portraits";
import { TierPicker } from "./tier-picker";

function genotypeOrigin(genotype: Genotype): Origin<Genotype> {
  const changes = Object.entries(GENOTYPES[genotype]).sort(([, a], [, b]) => b - a);
  return {
    value: genotype,
    label: toolText(`Genotype.${genotype}`),
    img: PORTRAITS[genotype],
    detail: toolText(`GenotypeHint.${genotype}`),
    ...gainsAndCosts(changes.map(([key, by]) => [by, `${t(`Icon.Term.${key}`)} ${signed(by)}`])),
  };
}

function gearDetail(model: IconItemModel): string {
  if (model instanceof WeaponModel) return weaponDetail(model.profile);
  return model instanceof ArmorModel
    ? armorDetail(model.durability, model.capacity.max)
    : typeLabel(model.parent);
}

const loadOf = (model: IconItemModel): number =>
  model instanceof CarriedModel ? toHundredths(model.load) : 0;

const overload = (pounds: number, key: string): string =>
  toHundredths(pounds) > 0 ? toolText(key, { over: toHundredths(pounds) }) : "";

export class IconCreator implements Creator {
  #method: Method = "tenDice";
  /** The results of each method, kept so that switching methods does not reroll. */
  readonly #rolled: Partial<Record<Method, Attributes>> = {};
  #genotype: Genotype = "human";
  readonly #influence = rollDie(10);
  readonly #skills: TierPicker;
  readonly #gear: Picker<IconItemModel>;

  readonly actions = { reroll: (): unknown => this.#roll(), "add-tier": (): unknown => this.#skills.add() };

  constructor(readonly catalog: Catalog) {
    this.#skills = new TierPicker(tiersIn(catalog));
    const kinds = [WeaponModel, ArmorModel, PowerModel, GearModel];
    this.#gear = new Picker(
      kinds.flatMap((Model) => catalog.of<IconItemModel>(Model)),
      itemRow,
    );
  }

  get #shares(): Attributes {
    return this.#rolled[this.#method] ?? this.#roll();
  }

  #roll(): Attributes {
    const results = rollShares(this.#method, rollDie);
    return (this.#rolled[this.#method] = eachAttribute((_, index) => results[index] ?? 0));
  }

  #review(): Review {
    const { tiers } = this.#skills;
    return review({ method: this.#method, shares: this.#shares, genotype: this.#genotype, tiers });
  }

  #share(key: Attribute): FormField {
    const [shares, label] = [this.#shares, t(`Icon.Term.${key}`)];
    if (this.#method !== "points") return rolledScoreField(ATTRIBUTES, shares, key, label);
    const set = (points: number) => (shares[key] = points);
    return numberField(key, label, shares[key], set, { max: SHARED_POINTS, stepper: true });
  }

  #scoreValues(): object {
    const [method, shares] = [this.#method, this.#shares];
    const options = METHODS.map((value) => ({
      value,
      label: toolText(`Method.${value}`),
      detail: toolText(`Method.${value}Hint`),
    }));
    const scores = ATTRIBUTES.map((key) => ({
      field: this.#share(key),
      tooltip: t(`Icon.Attribute.${key}`),
      note: BASE[method] ? toolText("becomes", { score: BASE[method] + shares[key] }) : "",
    }));
    const isRolled = method !== "points";
    return {
      method: selectField("method", toolText("method"), method, options, (value) => (this.#method = value)),
      hint: isRolled
        ? toolText("assignHint")
        : toolText("pointsHint", { left: SHARED_POINTS - sum(Object.values(shares)) }),
      scores,
      isRolled,
    };
  }

  #genotypeValues({ steps }: Review): object {
    const options = keysOf(GENOTYPES).map(genotypeOrigin);
    const set = (value: Genotype) => (this.#genotype = value);
    return {
      genotype: selectField("genotype", t("Content.Step.genotype"), this.#genotype, options, set),
      moves: noticeTexts(steps),
    };
  }

  steps(): WizardPage[] {
    const now = this.#review();
    const { scores, broken } = now;
    const count = this.#method === "points" ? SHARED_POINTS - sum(Object.values(this.#shares)) : 0;
    const unshared = count > 0 ? [{ key: "unshared", data: { count } }] : [];
    const skills = () => this.#skills.values(scores, toolText("skillsHint", scores));
    const spare = derive(scores).carry - sum(this.#gear.chosen.map(loadOf));
    const gear = () => ({
      hint: toolText("gearHint"),
      list: this.#gear.list((model, chosen) => ({
        detail: joined(
          gearDetail(model),
          !!loadOf(model) && t("Icon.Sheet.pounds", { weight: loadOf(model) }),
        ),
        warning: chosen || !loadOf(model) ? "" : overload(loadOf(model) - spare, "wouldOverload"),
      })),
    });
    const cautions = () => [overload(-spare, "overloaded")].filter(Boolean);
    return [
      {
        id: "scores",
        broken: [...broken.scores, ...unshared],
        template: "iconoclast/creator/scores",
        values: () => this.#scoreValues(),
      },
      {
        id: "genotype",
        broken: broken.genotype,
        template: "iconoclast/creator/genotype",
        values: () => this.#genotypeValues(now),
      },
      { id: "skills", broken: broken.tiers, template: "iconoclast/creator/skills", values: skills },
      { id: "gear", broken: [], cautions, template: "tools/picker", values: gear },
    ];
  }

  summary(): LabeledValue[][] {
    const { scores, points, spent } = this.#review();
    const derived = derive(scores);
    return [
      [{ label: toolText("pointsLeft"), value: points - spent }, ...this.#skills.counts(scores)],
      ATTRIBUTES.map((key) => ({
        label: t(`Icon.Term.${key}`),
        value: scores[key],
        tooltip: t(`Icon.Attribute.${key}`),
      })),
      [
        ...POOLS.map((key) => ({
          label: t(`Pool.${key}`),
          value: derived[key],
        })),
        { label: t("Icon.Sheet.speed"), value: derived.speed },
        { label: t("Icon.Sheet.carry"), value: t("Icon.Sheet.pounds", { weight: derived.carry }) },
        { label: t("Icon.FIELDS.influence.label"), value: this.#influence },
      ],
    ];
  }

  build(): ActorParts {
    const { scores, ip } = this.#review();
    return {
      img: PORTRAITS[this.#genotype],
      system: {
        attributes: scores,
        genotype: toolText(`Genotype.${this.#genotype}`),
        influence: this.#influence,
        ip,
      },
      items: [
        ...this.#skills.tiers.map((tier) => tierSource(tier, this.catalog)),
        ...this.#gear.chosen.map(({ parent }) => copyOf(parent)),
      ],
    };
  }
}
