import { attemptsEarned, keptTotal, NPC_TOTAL } from "../../rules/chaos";
import { sum } from "../../rules/numbers";
import type { Notice } from "../../rules/text/notice";
import { copyOf, rollDie, type Source } from "../../platform/library";
import { joined, t } from "../../platform/text";
import type { Catalog } from "../../creation/catalog";
import type { WizardPage } from "../../creation/creator";
import { itemRow, Picker } from "../../creation/picker";
import { checkboxField, type ListRow, numberField, type Section } from "../../ui/section";
import { LearningAttempt, attemptsOf, type Plan, schematicLabel, type Totals } from "../learning/attempt";
import type { FighterModel } from "../models/fighter";
import { SpellModel, unlearned } from "../models/spell";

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

  #studySection(study: Study, caster: FighterModel, left: number): Section {
    const { spell, plan, totals, attempts } = study;
    const attempt = new LearningAttempt(caster, spell, plan, totals);
    const problem = attempt.problem(left, attempts > 0);
    const run = (): void => {
      if (problem) return;
      for (const { key, total } of attempt.rolled(attempt.rolling.map(() => rollDie(20))))
        totals[key] = keptTotal(totals[key], total);
      study.attempts += 1;
    };
    const label = t(attempts ? "Chaos.Learn.reroll" : "Chaos.Learn.learn");
    return {
      title: spell.parent.name,
      figures: [
        {
          label: t("Chaos.Learn.pool"),
          value: t("Content.of", { count: attempt.shared, limit: attempt.pool }),
        },
      ],
      buttons: [{ action: `learn-${spell.id}`, label, icon: "dice", disabled: !!problem, run }],
      rows: schematicRows(attempt),
      lines: [...(problem ? [problem] : []), ...attempt.notes],
    };
  }

  #sections(caster: FighterModel): Section[] {
    const left = attemptsOf(caster) - this.#spent;
    const elevens = checkboxField(
      "elevens",
      t("Chaos.Learn.elevens"),
      this.#elevens,
      (on) => (this.#elevens = on),
    );
    const list = this.#picker.section(({ spell }) => ({
      detail: joined(t(`Chaos.School.${spell.school}`), t("Chaos.Sheet.level", { level: spell.level })),
    }));
    return [
      {
        hint: t("Chaos.Learn.creatorHint"),
        figures: [{ label: t("Chaos.Learn.left"), value: Math.max(0, left) }],
        fields: game.user.isGM ? [elevens] : [],
      },
      ...(this.#elevens ? [] : this.#picker.chosen.map((study) => this.#studySection(study, caster, left))),
      list,
    ];
  }

  /** One step for a character who has Magic, and otherwise none. `draft` builds the character as chosen so far. */
  steps(skills: readonly { magic?: boolean }[], intellect: number, draft: () => FighterModel): WizardPage[] {
    if (!skills.some(({ magic }) => magic)) return [];
    const [spent, most] = [this.#spent, attemptsEarned(intellect, 1)];
    const broken: Notice[] = spent > most ? [{ key: "attempts", data: { spent, most } }] : [];
    return [{ id: "spells", broken, sections: () => this.#sections(draft()) }];
  }
}
