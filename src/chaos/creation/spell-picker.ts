import { attemptsEarned, keptTotal, NPC_TOTAL } from "../../rules/chaos";
import { sum } from "../../rules/numbers";
import type { Notice } from "../../rules/text/notice";
import { rollDie, type Source } from "../../platform/library";
import { copyOf } from "../../platform/drafts";
import { joined, t } from "../../platform/text";
import type { Catalog } from "../../creation/catalog";
import type { WizardPage } from "../../creation/creator";
import { itemRow, Picker } from "../../creation/picker";
import { checkboxField, numberField } from "../../ui/form-field";
import type { ListRow } from "../../ui/list";
import { LearningAttempt, type Plan, type Totals } from "../learning/attempt";
import { attemptsOf, schematicLabel } from "../learning/progress";
import type { FighterModel } from "../models/fighter";
import { SpellModel, unlearned } from "../models/spell";
import { schoolCaution } from "./cautions";

/** A spell of the catalog, and how far this character has come with it. */
interface Study {
  spell: SpellModel;
  plan: Plan;
  totals: Totals;
  attempts: number;
}

function schematicRows(attempt: LearningAttempt): ListRow[] {
  const { spell, plan, totals, pool, rolling } = attempt;
  return spell.schematics.map((key) => {
    const id = `${spell.parent.uuid}-${key}`;
    const names = { name: schematicLabel(key), spell: spell.parent.name };
    const [again, share] = [`reroll_${key}`, `share_${key}`] as const;
    const toggle = checkboxField(
      id,
      t("Chaos.Learn.rerollOf", names),
      !!plan[again],
      (on) => (plan[again] = on),
    );
    const set = (points: number) => (plan[share] = points);
    const points = numberField(`share-${id}`, t("Chaos.Learn.shareOf", names), plan[share] ?? 0, set, {
      max: pool,
      stepper: true,
    });
    return {
      key: id,
      label: names.name,
      detail: attempt.outlook(key),
      toggle: totals[key] ? toggle : undefined,
      fields: pool && rolling.includes(key) ? [points] : [],
    };
  });
}

/** The creator's step for spells: which ones, and the attempts at each. */
export class SpellPicker {
  readonly #studies: Study[];
  readonly #picker: Picker<Study>;
  #elevens = false;

  constructor(catalog: Catalog) {
    this.#studies = catalog
      .of(SpellModel)
      .map((spell) => ({ spell, plan: {}, totals: unlearned().totals, attempts: 0 }));
    this.#picker = new Picker(this.#studies, ({ spell }) => itemRow(spell));
  }

  /** A spell that is unchecked keeps its rolls and gives its attempts back. */
  get #spent(): number {
    return this.#elevens ? 0 : sum(this.#picker.chosen.map(({ attempts }) => attempts));
  }

  #sourceOf({ spell, totals, attempts }: Study): Source {
    if (!this.#elevens) return copyOf(spell.parent, { totals: { ...totals }, learned: attempts });
    const elevens = unlearned().totals;
    for (const key of spell.schematics) elevens[key] = NPC_TOTAL;
    return copyOf(spell.parent, { totals: elevens, learned: 1 });
  }

  /** The skills and, if Magic is among them, the spells. Magic takes the attempts and the first spell's school. */
  with(skills: Source[]): Source[] {
    const magic = skills.find(({ system }) => system.key === "magic");
    const { chosen } = this.#picker;
    if (!magic || !chosen[0]) return skills;
    const school = magic.system.school || chosen[0].spell.school;
    const studied = { ...magic, system: { ...magic.system, school, attemptsSpent: this.#spent } };
    return [
      ...skills.map((skill) => (skill === magic ? studied : skill)),
      ...chosen.map((study) => this.#sourceOf(study)),
    ];
  }

  #attemptAt({ spell, plan, totals, attempts }: Study, caster: FighterModel) {
    const attempt = new LearningAttempt(caster, spell, plan, totals);
    return { attempt, problem: attempt.problem(attemptsOf(caster) - this.#spent, attempts > 0) };
  }

  /** Spends an attempt on a chosen spell. */
  learn(uuid: string, caster: FighterModel): void {
    const study = this.#picker.chosen.find(({ spell }) => spell.parent.uuid === uuid);
    if (!study) return;
    const { attempt, problem } = this.#attemptAt(study, caster);
    if (problem) return;
    for (const { key, total } of attempt.rolled(attempt.rolling.map(() => rollDie(20))))
      study.totals[key] = keptTotal(study.totals[key], total);
    study.attempts += 1;
  }

  #studyValues(study: Study, caster: FighterModel): object {
    const { attempt, problem } = this.#attemptAt(study, caster);
    const { uuid, name } = study.spell.parent;
    const shared = t("Content.of", { count: attempt.shared, limit: attempt.pool });
    return {
      uuid,
      name,
      label: t(study.attempts ? "Chaos.Learn.reroll" : "Chaos.Learn.learn"),
      figures: [{ label: t("Chaos.Learn.pool"), value: shared }],
      schematics: { rows: schematicRows(attempt) },
      problem,
      notes: attempt.notes,
    };
  }

  #values(caster: FighterModel): object {
    return {
      figures: [{ label: t("Chaos.Learn.left"), value: Math.max(0, attemptsOf(caster) - this.#spent) }],
      elevens:
        game.user.isGM &&
        checkboxField("elevens", t("Chaos.Learn.elevens"), this.#elevens, (on) => (this.#elevens = on)),
      studies: this.#elevens ? [] : this.#picker.chosen.map((study) => this.#studyValues(study, caster)),
      list: this.#picker.list(({ spell }) => ({
        detail: joined(t(`Chaos.School.${spell.school}`), t("Chaos.Sheet.level", { level: spell.level })),
        warning: schoolCaution(caster, spell),
      })),
    };
  }

  /** One step for a character who has Magic, and otherwise none. `draft` builds the character as chosen so far. */
  steps(skills: readonly { magic?: boolean }[], intellect: number, draft: () => FighterModel): WizardPage[] {
    if (!skills.some(({ magic }) => magic)) return [];
    const [spent, most] = [this.#spent, attemptsEarned(intellect, 1)];
    const broken: Notice[] = spent > most ? [{ key: "attempts", data: { spent, most } }] : [];
    const cautions = () => {
      const caster = draft();
      return this.#picker.chosen.flatMap(({ spell }) => schoolCaution(caster, spell) || []);
    };
    return [
      {
        id: "spells",
        broken,
        cautions,
        template: "chaos/creator/spells",
        values: () => this.#values(draft()),
      },
    ];
  }
}
