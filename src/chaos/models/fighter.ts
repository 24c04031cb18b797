import {
  armorPrice,
  bodyOf,
  health,
  modifier,
  SAVES,
  SCHOOL_NAMES,
  SCORES,
  type Body,
  type Save,
  type School,
  type Scores,
  type SkillKey,
  type Vitals,
} from "../../rules/chaos";
import { nonZero, type Change } from "../../rules/changes";
import type { Dying, Marks } from "../../rules/dying";
import { nameKey } from "../../rules/text/clean";
import { count, decimal, each, integer } from "../../platform/fields";
import { modelOf, withFields } from "../../platform/model";
import type { Data, GameId } from "../../platform/system";
import { refuse, t } from "../../platform/text";
import { MARK_PATHS, type ActorModel } from "../../models/actor";
import { ArmorModel, ProtectionModel, ShieldModel } from "./protection";
import { SkillModel, SkillOwnerModel } from "./skill";
import { WeaponModel } from "./weapon";
import { trueLookOf } from "../../models/unidentified";

const BONUSES = ["av", "missileAv", "dv1", "dv2", "damage", "save", ...SAVES, "sight"] as const;
const BOONS = ["tactics", "parryDv1", "parryDv2", "leadership", "quills"] as const;

/** Spell Points are among them even while a fighter has none, as an exchange that spent them can still be undone. */
const TRACKED: string[] = [
  "hp.value",
  "spellPoints.value",
  ...MARK_PATHS,
  "roundsOut",
  "gold",
  ...BOONS.map((key) => `boons.${key}` as const),
];

export const EFFECT_PATHS = [...BONUSES.map((key) => `bonus.${key}`), "hp.max", "spellPoints.max"];
export const SCORE_PATHS = SCORES.map((key) => `scores.${key}`);

export const effectLabels = (paths: readonly string[]): Record<string, string> =>
  Object.fromEntries(paths.map((path) => [path, t(`Chaos.FIELDS.${path}.label`)]));

type Wounds = Omit<Vitals, "stamina" | "undead">;

const woundsOf = (hp: number, { slain, bleeding, stabilized }: Marks): Wounds => ({
  hp,
  slain: slain > 0,
  bleeding: bleeding > 0,
  stabilized: stabilized > 0,
});

/** What characters and monsters share. */
export abstract class FighterModel extends withFields(SkillOwnerModel, () => ({
  gold: decimal(0, { min: 0 }),
  /** Active effects add to these. */
  bonus: each(BONUSES, () => integer()),
  /** Temporary benefits. Each counts its sources, so undoing one of two leaders leaves the other. Parrying counts points. */
  boons: each(BOONS, () => count()),
  /** Rounds spent at exactly 0 HP. */
  roundsOut: count(),
})) {
  static override LOCALIZATION_PREFIXES = ["FRG.Shared", "FRG.Chaos"];

  abstract get vitals(): Vitals;

  /** Speed, which breaks ties in initiative. */
  abstract get pace(): number;

  /** What the d20 must reach, and the race's modifier to it. */
  abstract saveAgainst(save: Save | null): { target: number; race: number };

  get body(): Body {
    return bodyOf("human");
  }

  override get game(): GameId {
    return "chaos";
  }

  override get isUndead(): boolean {
    return this.vitals.undead;
  }

  /** Only a caster shows Spell Points. */
  override get pools(): [string, ...string[]] {
    const { value, max } = this.poolOf("spellPoints");
    return value || max ? ["hp", "spellPoints"] : ["hp"];
  }

  override get tracked(): string[] {
    return TRACKED;
  }

  override priceFor(item: Item, price: number): number {
    return modelOf(item, ArmorModel) ? armorPrice(price, this.race.size) : price;
  }

  override get switches(): ActorModel["switches"] {
    return {
      tactics: ["boons.tactics"],
      parrying: ["boons.parryDv1", "boons.parryDv2"],
      leadership: ["boons.leadership"],
      quills: ["boons.quills"],
    };
  }

  protected override dyingWith(hp: number, causes: Marks): Dying {
    const state = health({ ...this.vitals, ...woundsOf(hp, causes) });
    const dead = state === "dead";
    const unconscious = !dead && (state !== "standing" || causes.knockedOut > 0);
    const isWounded = state === "standing" && causes.bleeding > 0 && !causes.stabilized;
    return { dead, unconscious, bleeding: state === "bleeding" || isWounded };
  }

  protected override recount(): Change[] {
    return nonZero([{ path: "roundsOut", delta: -this.roundsOut }]);
  }

  protected get wounds(): Wounds {
    return woundsOf(this.poolOf("hp").value, this.causes);
  }

  modifierOf(key: keyof Scores): number {
    return this.characteristics ? modifier(this.characteristics[key]) : 0;
  }

  skillWith(key: SkillKey): SkillModel | undefined {
    return this.itemsOf(SkillModel).find((skill) => skill.key === key);
  }

  /** The school of their Magic. Null if they have no Magic, or have entered none. */
  get school(): School | null {
    const entered = this.skillWith("magic")?.school;
    return SCHOOL_NAMES.find((name) => name === entered) ?? null;
  }

  #skillNow(name: string): SkillModel | undefined {
    return this.itemsOf(SkillModel).find(({ parent }) => nameKey(parent.name) === nameKey(name));
  }

  /** The skill that has this name, or else one that had it. */
  skillNamed(name: string): SkillModel | undefined {
    return (
      this.#skillNow(name) ??
      this.itemsOf(SkillModel).find(({ formerNames }) => formerNames.map(nameKey).includes(nameKey(name)))
    );
  }

  skillFor(weapon: WeaponModel, thrown = weapon.isThrown()): SkillModel | undefined {
    if (weapon.bodyAttack?.fixedAv) return undefined;
    const key = weapon.bodyAttack ? "brawling" : thrown && "throwing";
    if (key) return this.skillWith(key) ?? this.skillNamed(key);
    const names = weapon.skill ? [weapon.skill] : [trueLookOf(weapon.parent).name, ...weapon.formerNames];
    return names.map((name) => this.skillNamed(name)).find(Boolean);
  }

  get weaponsInUse(): WeaponModel[] {
    return this.itemsOf(WeaponModel).filter(({ isActive }) => isActive);
  }

  /** One suit and one shield count: the first in use that has points left. */
  #worn<M extends ProtectionModel>(Model: abstract new () => M): M | undefined {
    const worn = this.itemsOf(Model).filter(({ equipped }) => equipped);
    return worn.find(({ points }) => points.value) ?? worn[0];
  }

  get armor(): ArmorModel | undefined {
    return this.#worn(ArmorModel);
  }

  get shield(): ShieldModel | undefined {
    return this.#worn(ShieldModel);
  }

  override get wornArmor(): ActorModel["wornArmor"] {
    return [this.armor, this.shield].flatMap((one) => (one ? { label: one.parent.name, ...one.points } : []));
  }

  /** Refuses a skill that is already known. */
  override async receive(item: Item): Promise<object[]> {
    if (modelOf(item, SkillModel) && this.#skillNow(item.name)) {
      refuse("Chaos.Notice.known", { name: this.parent.name, item: item.name });
      return [];
    }
    return super.receive(item);
  }

  /** A second suit or shield arrives as a spare, and a weapon that lay on the ground is picked up. */
  override arrivalOf(item: Item): Data {
    if (!modelOf(item, ProtectionModel)) return modelOf(item, WeaponModel) ? { dropped: 0, thrown: 0 } : {};
    const worn = modelOf(item, ShieldModel) ? this.shield : this.armor;
    return { equipped: !worn?.points.value };
  }
}
