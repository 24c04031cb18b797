import { nonZero, type Change } from "../../rules/changes";
import type { Dying, Marks } from "../../rules/dying";
import {
  ATTRIBUTES,
  BEATS,
  BODY_PARTS,
  derive,
  dying,
  openBeats,
  pathKey,
  SkillTree,
  type Attributes,
  type Derived,
} from "../../rules/iconoclast";
import { sum } from "../../rules/numbers";
import { count, derivedPool, each, integer, text } from "../../platform/fields";
import { modelOf, withFields } from "../../platform/model";
import { valueAt } from "../../platform/schema";
import type { Data, GameId } from "../../platform/system";
import { refuse, t } from "../../platform/text";
import { ActorModel, keepFull } from "../../models/actor";
import { isOnly } from "../../models/conditions";
import { clampEffectResults, scoreForDeath } from "../../models/effects";
import { hasEnded } from "../../models/time";
import { ArmorModel } from "./armor";
import { CarriedModel, PowerModel } from "./item";
import { placeOf, TierModel } from "./tier";

export const POOLS = ["trauma", "vitality", "meta"] as const;
const BONUSES = [
  "attack",
  "defense",
  "check",
  "multiplier",
  ...BEATS.map((beat) => `beat${beat}` as const),
] as const;

const EFFECT_PATHS = [
  ...ATTRIBUTES.map((key) => `attributes.${key}`),
  ...BONUSES.map((key) => `bonus.${key}`),
  ...POOLS.map((key) => `${key}.max`),
];

export const effectTargets = (): Record<string, string> =>
  Object.fromEntries(EFFECT_PATHS.map((path) => [path, t(`Icon.Effect.${path.replace(".", "_")}`)]));

export class IconModel extends withFields(ActorModel, () => ({
  attributes: each(ATTRIBUTES, () => integer(10, { min: 1, max: 100 })),
  trauma: derivedPool(60),
  vitality: derivedPool(60, { min: 0 }),
  meta: derivedPool(60, { min: 0 }),
  genotype: text(),
  influence: integer(1, { min: 1, max: 100 }),
  ip: count(),
  credits: count(),
  /** How many drinks the icon has had. They count only while the Drunk condition is set. */
  drinks: count(),
  /** Rounds since the last point of Trauma bled away. */
  bleedRounds: count(),
  /** Targets for effects to change. A beat's bonus opens that beat if positive, and closes it if negative. */
  bonus: each(BONUSES, () => integer()),
})) {
  static override LOCALIZATION_PREFIXES = ["FRG.Shared", "FRG.Icon"];

  declare derived: Derived;
  /** The Physical Endurance that says how far below 0 Trauma it dies. */
  declare dyingPe: number;
  declare tree: SkillTree<TierModel>;

  override get game(): GameId {
    return "iconoclast";
  }

  override get wornArmor(): ActorModel["wornArmor"] {
    const worn = this.itemsOf(ArmorModel).filter(({ equipped }) => equipped);
    return worn.map(({ parent, capacity }) => ({ label: parent.name, ...capacity }));
  }

  override get pools(): [string, ...string[]] {
    return [...POOLS];
  }

  override get stock(): string[] {
    return [...super.stock, "ip"];
  }

  override get tracked(): string[] {
    return [...super.tracked, "bleedRounds", "ip"];
  }

  /** The pounds that the icon carries, to a tenth. */
  get load(): number {
    return Math.round(10 * sum(this.itemsOf(CarriedModel).map(({ load }) => load))) / 10;
  }

  override get isPlayerCharacter(): boolean {
    return true;
  }

  override get effectTargets(): Record<string, string> {
    return effectTargets();
  }

  override get deathScorePath(): string {
    return "attributes.pe";
  }

  protected override dyingWith(trauma: number, marks: Marks): Dying {
    return dying({ trauma, pe: this.dyingPe, marks });
  }

  /** A further wound does not begin a bleeding icon's minute anew. */
  protected override recount(harm: number): Change[] {
    const goesOn = this.dying.bleeding && (harm >= 0 || this.trauma.value <= harm);
    return nonZero([{ path: "bleedRounds", delta: goesOn ? 0 : -this.bleedRounds }]);
  }

  /** An icon who collapsed with no Vitality gets up once some is back. */
  override goesWith({ path, delta }: Change): Change[] {
    const getsUp = path === "vitality.value" && delta > 0 && this.vitality.value <= 0;
    return getsUp && this.marks.knockedOut ? [{ path: "marks.knockedOut", delta: -1 }] : [];
  }

  get openBeats(): number[] {
    const byAgility = openBeats(this.attributes.pa);
    return BEATS.filter((beat) => Number(byAgility.includes(beat)) + this.bonus[`beat${beat}`] > 0);
  }

  override prepareBaseData(): void {
    this.dyingPe = this.attributes.pe;
    this.derived = derive(this.attributes);
    for (const pool of POOLS) this[pool].max = this.derived[pool];
  }

  override prepareDerivedData(): void {
    clampEffectResults(this, EFFECT_PATHS);
    this.dyingPe = scoreForDeath(this);
    const base = this.derived;
    this.derived = derive(this.attributes);
    for (const pool of POOLS) this[pool].max = Math.max(0, this[pool].max + this.derived[pool] - base[pool]);
    this.tree = new SkillTree(this.itemsOf(TierModel));
  }

  override async receive(item: Item): Promise<object[]> {
    // A power arrives switched off, as its new owner has not paid for it.
    const power = modelOf(item, PowerModel);
    if (power)
      return [{ ...item.toObject(), system: { ...structuredClone(power._source), equipped: false } }];
    const tier = modelOf(item, TierModel);
    return tier ? withParents(tier, this) : [item.toObject()];
  }

  /** Traded armor for a part that is already protected arrives as a spare. Dropping it on the sheet puts it on as a layer. */
  override arrivalOf(item: Item): Data {
    const armor = modelOf(item, ArmorModel);
    const worn = this.itemsOf(ArmorModel).filter(({ equipped, capacity }) => equipped && capacity.value > 0);
    const isSpare = BODY_PARTS.some((part) => armor?.covers[part] && worn.some(({ covers }) => covers[part]));
    return isSpare ? { equipped: false } : {};
  }

  /** Drinks that have worn off show as none. They stay stored, in case the clock is turned back. */
  override inputAt(path: string): unknown {
    const drunk = path === "drinks" ? this.parent.effects.filter((effect) => isOnly(effect, "drunk")) : [];
    return drunk.length && drunk.every(hasEnded) ? 0 : super.inputAt(path);
  }

  /** A pool that was full stays full when the attributes behind it are edited. */
  protected override onEdit(changes: Data): void {
    const edited: Attributes = { ...this.attributes };
    for (const key of ATTRIBUTES) {
      const stored = Number(valueAt(this._source, `attributes.${key}`));
      edited[key] += Number(valueAt(changes, `system.attributes.${key}`) ?? stored) - stored;
    }
    super.onEdit(changes);
    for (const pool of POOLS) {
      const gain = derive(edited)[pool] - this.derived[pool];
      keepFull(pool, this[pool], changes, this[pool].max + gain);
    }
  }

  protected override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    const { trauma, vitality, meta } = derive(this.attributes);
    this.fillPools(data, { trauma, vitality, meta });
    return super._preCreate(data, options, user);
  }
}

export class IconNpcModel extends IconModel {
  override get isPlayerCharacter(): boolean {
    return false;
  }
}

/**
 * Lists the items to create for a dropped tier: the parents that its new owner lacks, then itself. A parent is
 * copied from the tier's old owner, or else made at the tier's own level, the lowest that is legal.
 */
function withParents(tier: TierModel, owner: IconModel): object[] {
  const { path, level, attribute, parent: item } = tier;
  if (pathKey([owner.tree.at(path)?.parent.name ?? ""]) === pathKey([item.name])) {
    refuse("Icon.Notice.knownTier", { name: owner.parent.name, tier: item.name });
    return [];
  }
  const source = modelOf(item.parent, IconModel)?.tree;
  const parents = path.slice(0, -1).flatMap((name, depth) => {
    const above = path.slice(0, depth + 1);
    if (owner.tree.at(above)) return [];
    return (
      source?.at(above)?.parent.toObject() ?? {
        type: "tier",
        name,
        system: { level, attribute, ...placeOf(above) },
      }
    );
  });
  return [...parents, item.toObject()];
}
