import {
  type Attribute,
  type Attributes,
  MAX_TIER_LEVEL,
  pathKey,
  skillTerms,
  SkillTree,
  type Tier,
} from "../../rules/iconoclast";
import { tierCounts, tierLimits } from "../../rules/iconoclast/advancement";
import { publishedSkill } from "../../rules/iconoclast/stat-block/fields";
import { totalOf } from "../../rules/numbers";
import { squeeze } from "../../rules/text/clean";
import { refuse, t } from "../../platform/text";
import type { LabeledValue } from "../../ui/field";
import { Search } from "../../creation/picker";
import { numberField, selectField, FormField } from "../../ui/form-field";
import type { ListRow } from "../../ui/list";
import { attributeOptions, tierRow } from "./items";

/** The tree of skills with a level for each, in the creator and when spending IP. */
export class TierPicker {
  /** By path. A level of 0 is a skill that was not picked. */
  readonly #wanted = new Map<string, Tier>();
  readonly #search = new Search();
  readonly #own: { name: string; under: string; attribute: Attribute } = {
    name: "",
    under: "",
    attribute: "pa",
  };

  /** `known` gives the tiers that the icon has now, which cannot be lowered. */
  constructor(
    readonly offered: SkillTree,
    readonly known: () => SkillTree = () => new SkillTree([]),
  ) {
    const own = known();
    const tiers = offered.tiers.map(({ path, attribute }) => ({
      path: own.current(offered.current(path)),
      attribute,
    }));
    for (const tier of tiers) this.#offer(tier);
    // An imported skill may name parents that no item describes.
    for (const { path, attribute } of tiers) {
      for (const depth of [1, 2]) this.#offer({ path: path.slice(0, depth), attribute });
    }
  }

  #offer({ path, attribute }: Pick<Tier, "path" | "attribute">): Tier {
    const tier = this.#wanted.get(pathKey(path)) ?? { path, attribute, level: 0 };
    this.#wanted.set(pathKey(path), tier);
    return tier;
  }

  /** Every tier at the level that it would have, parents first. */
  #all(): Tier[] {
    const all = new Map(this.#wanted);
    const known = this.known();
    for (const { path: stored, attribute, level } of known.tiers) {
      const path = known.current(stored);
      const wanted = this.#offer({ path, attribute }).level;
      all.set(pathKey(path), { path, attribute, level: Math.max(level, wanted) });
    }
    return [...all.keys()].sort().flatMap((key) => all.get(key) ?? []);
  }

  get tiers(): Tier[] {
    return this.#all().filter(({ level }) => level);
  }

  counts(scores: Attributes): LabeledValue[] {
    const limits = tierLimits(scores);
    return tierCounts(this.tiers).map((count, depth) => ({
      label: t(`Content.iconoclast.Depth.${depth + 1}`),
      value: t("Content.of", { count, limit: limits[depth] ?? 0 }),
    }));
  }

  #row(tier: Tier, details: string[]): ListRow {
    const row = tierRow(tier);
    const wanted = this.#offer(tier);
    const min = this.known().at(tier.path)?.level ?? 0;
    const setLevel = (level: number) => (wanted.level = level);
    const fields = [
      numberField(`level-${row.key}`, row.label, tier.level, setLevel, {
        min,
        max: MAX_TIER_LEVEL,
        stepper: true,
      }),
    ];
    // Asks for the attribute where the published skill names none.
    if (
      tier.level &&
      !min &&
      publishedSkill(this.offered.original(tier.path).at(-1) ?? "")?.attribute === null
    ) {
      const label = t("Content.iconoclast.attributeOf", { name: row.label });
      const set = (attribute: Attribute) => (wanted.attribute = attribute);
      fields.unshift(selectField(`attribute-${row.key}`, label, tier.attribute, attributeOptions(), set));
    }
    return { ...row, detail: [row.detail, ...details].join(" · "), chosen: tier.level > min, fields };
  }

  /** Adds the skill that the user has named. */
  add(): void {
    const { name, under, attribute } = this.#own;
    if (!name.trim()) return void refuse("Content.iconoclast.needsTierName");
    const tier = this.#offer({ path: [...(this.#wanted.get(under)?.path ?? []), squeeze(name)], attribute });
    tier.level ||= 1;
    this.#own.name = "";
  }

  #ownFields(tiers: readonly Tier[]): object {
    const own = this.#own;
    const parents = tiers
      .filter(({ path }) => path.length < 3)
      .map(({ path }) => ({ value: pathKey(path), label: path.join(" › ") }));
    if (!parents.some(({ value }) => value === own.under)) own.under = "";
    parents.unshift({ value: "", label: t("Content.iconoclast.broad") });
    const [under, attribute] = [t("Content.iconoclast.under"), t("Icon.FIELDS.attribute.label")];
    return {
      name: new FormField(
        { name: "own-name", label: t("Content.name"), value: own.name, onEnter: "add-tier" },
        (name: string) => (own.name = name),
      ),
      under: selectField("own-under", under, own.under, parents, (key) => (own.under = key)),
      attribute: selectField(
        "own-attribute",
        attribute,
        own.attribute,
        attributeOptions(),
        (key) => (own.attribute = key),
      ),
    };
  }

  /** For `templates/iconoclast/creator/skills.hbs`. */
  values(scores: Attributes, hint: string, remark: (tier: Tier) => string[] = () => []): object {
    const all = this.#all();
    const tree = new SkillTree(all.filter(({ level }) => level));
    // Searching by the whole path keeps a tier's children in view.
    const entries = all.map((tier) => ({ tier, label: tier.path.join(" "), chosen: tier.level > 0 }));
    const list = this.#search.over(entries, ({ tier }) => {
      const target = totalOf(skillTerms(tree.chain(tier), scores));
      return this.#row(tier, [
        ...(tier.level ? [t("Content.iconoclast.target", { target })] : []),
        ...remark(tier),
      ]);
    });
    return { hint, list, own: this.#ownFields(tree.tiers) };
  }
}
