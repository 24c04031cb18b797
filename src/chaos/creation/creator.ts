import {
  CHARACTERISTICS,
  defenseValue,
  modifier,
  type Race,
  RACES,
  saveTarget,
  TRAITS,
} from "../../rules/chaos";
import { type Review, review, rollGold, rollScores } from "../../rules/chaos/creation/review";
import { totalOf } from "../../rules/numbers";
import { rollDie } from "../../platform/library";
import { copyOf } from "../../platform/drafts";
import { modelOf } from "../../platform/model";
import { signed, t } from "../../platform/text";
import type { Catalog } from "../../creation/catalog";
import { type ActorParts, type Creator, rolledScoreField, type WizardPage } from "../../creation/creator";
import type { LabeledValue } from "../../ui/field";
import { selectField } from "../../ui/form-field";
import { bestAv } from "../play/blow";
import { defenderOf } from "../play/defender";
import { giftsOf } from "../models/gifts";
import { RaceModel } from "../models/race";
import { houseRules } from "../settings";
import { BenefitPicker } from "./benefit-picker";
import { portraitOf } from "../portrait";
import { GearPicker } from "./gear-picker";
import { draftOf, toolText, withFullPools } from "./items";
import { raceOrigin } from "./races";
import { SkillPicker } from "./skill-picker";
import { SpellPicker } from "./spell-picker";

const inTenths = (score: number): string => score.toFixed(1);

export class AdventurerCreator implements Creator {
  #rolled = rollScores(rollDie);
  #gold = rollGold(rollDie);
  #raceItem?: RaceModel | null;
  readonly #races: RaceModel[];
  readonly #benefits: BenefitPicker;
  readonly #skills: SkillPicker;
  readonly #gear: GearPicker;
  readonly #spells: SpellPicker;

  readonly actions = {
    reroll: (): unknown => this.#reroll(),
    learn: (uuid: string): unknown => this.#spells.learn(uuid, draftOf(this.#build())),
  };

  constructor(readonly catalog: Catalog) {
    this.#races = catalog.of(RaceModel);
    this.#raceItem = modelOf(catalog.find("race", "human"), RaceModel);
    this.#benefits = new BenefitPicker(catalog);
    this.#skills = new SkillPicker(catalog);
    this.#gear = new GearPicker(catalog);
    this.#spells = new SpellPicker(catalog);
  }

  get #race(): Race {
    return this.#raceItem ?? RACES.human;
  }

  #review(): Review {
    const [skills, gear] = [this.#skills.costs, this.#gear.costs(this.#race.size)];
    return review({ rolled: this.#rolled, race: this.#race, gold: this.#gold, skills, gear });
  }

  #reroll(): void {
    [this.#rolled, this.#gold] = [rollScores(rollDie), rollGold(rollDie)];
  }

  #scoreValues(): object {
    const rolled = this.#rolled;
    const scores = CHARACTERISTICS.map((key) => ({
      field: rolledScoreField(CHARACTERISTICS, rolled, key, t(`Chaos.FIELDS.scores.${key}.label`), inTenths),
      note: toolText("modifier", { modifier: signed(modifier(rolled[key])) }),
    }));
    const figures = [
      ...TRAITS.map((key) => ({ label: t(`Chaos.Short.${key}`), value: rolled[key] })),
      { label: t("Chaos.FIELDS.gold.label"), value: this.#gold },
    ];
    return { scores, figures };
  }

  #raceValues({ lostStrength: lost }: Review): object {
    const options = this.#races.map(raceOrigin);
    const set = (uuid: string) => (this.#raceItem = this.#races.find(({ parent }) => parent.uuid === uuid));
    const choice = selectField(
      "race",
      t("Content.Step.race"),
      this.#raceItem?.parent.uuid ?? "",
      options,
      set,
    );
    return { race: choice, lost };
  }

  steps(): WizardPage[] {
    const now = this.#review();
    const count = now.slots - now.slotsUsed;
    const draft = () => draftOf(this.#build());
    return [
      { id: "scores", broken: [], template: "chaos/creator/scores", values: () => this.#scoreValues() },
      { id: "race", broken: [], template: "chaos/creator/race", values: () => this.#raceValues(now) },
      this.#benefits.page,
      {
        id: "skills",
        broken: now.broken.skills,
        unused: count > 0 ? [{ key: "unusedSlots", data: { count } }] : [],
        template: "tools/picker",
        values: () => this.#skills.values(now.scores, draft()),
        cautions: () => this.#skills.cautions(draft()),
      },
      ...this.#spells.steps(this.#skills.costs, now.scores.intellect, draft),
      {
        id: "gear",
        broken: now.broken.gear,
        template: "tools/picker",
        values: () => this.#gear.values(draft()),
        cautions: () => this.#gear.cautions(draft()),
      },
    ];
  }

  summary(): LabeledValue[][] {
    const { scores, slots, slotsUsed, goldLeft } = this.#review();
    const model = draftOf(this.#build());
    const { weapon, terms } = bestAv(model);
    return [
      [
        { label: t("Chaos.Sheet.slots"), value: t("Content.of", { count: slotsUsed, limit: slots }) },
        { label: toolText("gold"), value: goldLeft },
      ],
      [
        ...CHARACTERISTICS.map((key) => ({
          label: t(`Chaos.FIELDS.scores.${key}.label`),
          value: inTenths(model.scores[key]),
        })),
        ...TRAITS.map((key) => ({ label: t(`Chaos.Short.${key}`), value: scores[key] })),
      ],
      [
        ...model.pools.map((pool) => ({ label: t(`Pool.${pool}`), value: model.poolOf(pool).max })),
        { label: t("Chaos.Value.av"), value: totalOf(terms), tooltip: weapon?.parent.name },
        ...(["dv1", "dv2"] as const).map((dv) => ({
          label: t(`Chaos.Value.${dv}`),
          value: defenseValue(defenderOf(model), dv, houseRules()),
          tooltip: t(`Chaos.Value.${dv}Hint`),
        })),
        { label: t("Chaos.Sheet.saves"), value: `${saveTarget(scores.luck)}+` },
      ],
    ];
  }

  #build(): ActorParts {
    const { scores, goldLeft } = this.#review();
    const race = this.#raceItem ? [copyOf(this.#raceItem.parent)] : [];
    return {
      img: race.map(portraitOf)[0],
      system: { scores, gold: goldLeft },
      items: [
        ...race.flatMap((one) => [one, ...giftsOf(one, this.catalog)]),
        ...this.#benefits.items,
        ...this.#spells.with(this.#skills.items),
        ...this.#gear.items,
      ],
    };
  }

  build(): ActorParts {
    return withFullPools(this.#build());
  }
}
