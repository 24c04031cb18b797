import { fateOf, type Dying, type Fate, type Marks } from "../rules/dying";
import { deltaAt, type Change } from "../rules/changes";
import type { Defense } from "../rules/defenses";
import { flagOf, updateSource } from "../platform/documents";
import { count, each, text, type Pool } from "../platform/fields";
import { withFields } from "../platform/model";
import { isData, valueAt } from "../platform/schema";
import type { Data } from "../platform/system";
import { effectsImposing, isIcon } from "./conditions";
import { defensesFrom } from "./effect-defenses";
import { gameById, gameOf, type Posted, type UseOptions } from "./games";
import { HolderModel } from "./holder";
import { ItemModel } from "./item";
import { countedEffects } from "./own-conditions";
import { ENDED_FLAG, hasEnded, isInPlay, roundsLasted, runOf, type Span } from "./time";

const MARKS = ["slain", "bleeding", "stabilized", "knockedOut"] as const;
export const MARK_PATHS = MARKS.map((mark) => `marks.${mark}` as const);

/** The change that clears a mark, however many causes it has by the time that an undo plays the past again. */
const CLEAR = -99;

/** An actor that can fight, be hurt and die. */
export abstract class ActorModel extends withFields(HolderModel, () => ({
  /** What the pools alone do not say about dying. Each counts its causes, so that undoing one leaves the rest. */
  marks: each(MARKS, () => count()),
  /** The answer given without asking: the id of an offer, "best", "ask", or blank for `automaticDefense` to decide. */
  standing: text(),
})) {
  /** The names of the pools, each labeled `FRG.Pool.<name>`. The first holds the actor's life. */
  abstract get pools(): [string, ...string[]];

  override get pursePath(): string {
    return gameById(this.game).money.path;
  }

  /** What one of an item costs this actor, given the price on it. */
  priceFor(_item: Item, price: number): number {
    return price;
  }

  /** How the actor would be with this much life and these causes. */
  protected abstract dyingWith(life: number, causes: Marks): Dying;

  /** What starts its count of rounds spent dying afresh, if this harm or healing breaks it off. */
  protected abstract recount(harm: number): Change[];

  /** Whether this is a player character's subtype, whose tokens are linked and friendly by default. */
  abstract get isPlayerCharacter(): boolean;

  /** What effects may change, as paths under `system` with their labels. */
  abstract get effectTargets(): Record<string, string>;

  /** Rolls something of the actor's own, such as an attribute or a save, in the way that its game has registered. */
  async check(key: string, options?: UseOptions): Posted {
    return gameOf(this)?.check(this, key, options) ?? null;
  }

  override get tracked(): string[] {
    return [...this.pools.map((name) => `${name}.value`), ...MARK_PATHS, this.pursePath];
  }

  /** The game's own conditions that follow from tracked numbers, by id. Each holds while any of its paths is not 0. */
  get switches(): Record<string, [string, ...string[]]> {
    return {};
  }

  /** The marks, with each effect that carries Dead, Bleeding or Unconscious as one more cause. `dying` follows from these. */
  protected get causes(): Marks {
    const { marks, parent } = this;
    return {
      ...marks,
      slain: marks.slain + effectsImposing(parent, "dead").length,
      bleeding: marks.bleeding + effectsImposing(parent, "bleeding").length,
      knockedOut: marks.knockedOut + effectsImposing(parent, "unconscious").length,
    };
  }

  get dying(): Dying {
    return this.dyingWith(this.poolOf(this.pools[0]).value, this.causes);
  }

  get lifePath(): string {
    return `${this.pools[0]}.value`;
  }

  /** The path of the score that says how far below 0 it can live. Blank if effects have no say in that. */
  get deathScorePath(): string {
    return "";
  }

  dyingAfter(changes: readonly Change[]): Dying {
    const causes = this.causes;
    for (const mark of MARKS) causes[mark] += Math.max(-this.marks[mark], deltaAt(changes, `marks.${mark}`));
    return this.dyingWith(this.poolOf(this.pools[0]).value + deltaAt(changes, this.lifePath), causes);
  }

  /** Whether these changes would kill, drop or wake the actor. */
  fateAfter(changes: readonly Change[]): Fate | null {
    return fateOf(this.dying, this.dyingAfter(changes));
  }

  /** Out of the fight, by its numbers or by an effect such as a sleep. */
  get isDown(): boolean {
    const { dead, unconscious } = this.dying;
    return dead || unconscious;
  }

  /** The answer that it gives to attacks without asking, or blank. Unless told otherwise, an NPC with no player has one. */
  get automaticDefense(): string {
    if (this.standing) return this.standing === "ask" ? "" : this.standing;
    return this.isPlayerCharacter || this.parent.hasPlayerOwner ? "" : "best";
  }

  /** Unable to defend itself. That Paralyzed counts is our ruling. */
  get isHelpless(): boolean {
    return this.isDown || this.parent.statuses.has("paralyzed");
  }

  /** Whether attacks on it need no click. */
  get answersAlone(): boolean {
    return !!this.automaticDefense || this.isHelpless;
  }

  /** What it is immune, resistant or vulnerable to. */
  get defenses(): Defense[] {
    return this.kept(defensesFrom, () => [
      ...this.itemsOf(ItemModel).flatMap(({ defensesGiven }) => defensesGiven),
      ...countedEffects(this.parent).flatMap(defensesFrom),
    ]);
  }

  /** The points that are left in each piece of armor that it wears, and in its shield. */
  abstract get wornArmor(): (Pool & { label: string })[];

  get isUndead(): boolean {
    return false;
  }

  poolOf(name: string): Pool {
    return { value: Number(valueAt(this, `${name}.value`)), max: Number(valueAt(this, `${name}.max`)) };
  }

  /** Harm to life, or healing if negative. The dead are not healed. */
  harm(amount: number): Change[] {
    return amount < 0 && this.dying.dead ? [] : this.#lifeChanges(amount);
  }

  /** Healing that the GM means for the dead. It also takes back an outright kill. */
  revive(amount: number): Change[] {
    return [...this.#lifeChanges(-amount), { path: "marks.slain", delta: -this.marks.slain }];
  }

  /** What goes with a change to any number but its life. */
  goesWith(_change: Change): Change[] {
    return [];
  }

  /** The effects that make the actor bleed, or did until they ended or were stanched. Its items' are among them. */
  get bleeds(): ActiveEffect[] {
    return [...this.parent.allApplicableEffects()].filter(
      (one) =>
        one.statuses.has("bleeding") &&
        !isIcon(one, "bleeding") &&
        !one.disabled &&
        isInPlay(one) &&
        !flagOf(one, ENDED_FLAG),
    );
  }

  /** For how many of a span's rounds a mark or an effect made it bleed, whatever its life. */
  roundsBled(span: Span): number {
    if (this.marks.stabilized || this.dying.dead) return 0;
    return this.marks.bleeding ? span.rounds : roundsLasted(this.bleeds.map(runOf), span);
  }

  /** What goes with a new bleed, with or without harm. */
  get reopened(): Change[] {
    return [{ path: "marks.stabilized", delta: this.marks.stabilized && CLEAR }, ...this.recount(0)];
  }

  /** Healing ends a marked bleed, and stanches one that has time left. A new wound or a recovery ends a stabilization. */
  #lifeChanges(amount: number): Change[] {
    if (!amount) return [];
    const { value } = this.poolOf(this.pools[0]);
    const endsStabilized = (value <= 0 || this.marks.stabilized > 0) && (amount > 0 || value > amount);
    const stanches = amount < 0 && value > amount && !this.bleeds.every(hasEnded);
    return [
      { path: this.lifePath, delta: -amount },
      { path: "marks.bleeding", delta: amount < 0 ? CLEAR : 0 },
      { path: "marks.stabilized", delta: stanches ? 1 : endsStabilized ? CLEAR : 0 },
      ...this.recount(amount),
    ];
  }

  protected override onEdit(changes: Data): void {
    const following = this.pools.flatMap((pool) => {
      const path = `${pool}.value`;
      const delta = Number(valueAt(changes, `system.${path}`) ?? NaN) - Number(valueAt(this._source, path));
      return path === this.lifePath ? this.#lifeChanges(-delta).slice(1) : this.goesWith({ path, delta });
    });
    for (const { path, delta } of following) {
      const untouched = valueAt(changes, `system.${path}`) === undefined;
      if (delta && untouched && (delta > 0 || valueAt(this._source, path)))
        foundry.utils.setProperty(changes, `system.${path}`, Math.max(0, delta));
    }
  }

  /** For an unlinked token's actor: the fields that were rolled as it was placed, with what they came to. */
  get rolledForToken(): Data {
    return {};
  }

  /** Sets the token defaults that the GM did not give. */
  protected override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const [life, second = null] = this.pools;
    const defaults = {
      actorLink: this.isPlayerCharacter,
      disposition: this.isPlayerCharacter ? FRIENDLY : HOSTILE,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
    };
    const given = isData(data.prototypeToken) ? data.prototypeToken : {};
    const token: Data = Object.fromEntries(Object.entries(defaults).filter(([key]) => !(key in given)));
    // The default bar is the pool of the world's game, which need not be this actor's.
    if (!valueAt(this, String(this.parent.prototypeToken.bar1.attribute))) token.bar1 = { attribute: life };
    if (this.isPlayerCharacter && valueAt(given, "sight.enabled") === undefined)
      token.sight = { enabled: true };
    if (!given.bar2) token.bar2 = { attribute: second };
    updateSource(this.parent, { prototypeToken: token });
    return undefined;
  }

  /** Fills the pools that a new actor's data does not set, or all of them. Call it once their maximums are known. */
  protected fillPools(data: Data, maximums: Record<string, number>): void {
    const unset = Object.entries(maximums).filter(
      ([name]) => valueAt(data, `system.${name}.value`) === undefined,
    );
    updateSource(this.parent, Object.fromEntries(unset.map(([name, max]) => [`system.${name}.value`, max])));
  }
}

/** Adds the new maximum to `changes` as the pool's value if the pool was full, so that it stays full. */
export function keepFull(name: string, { value, max }: Pool, changes: Data, next: unknown): void {
  const path = `system.${name}.value`;
  if (typeof next === "number" && next !== max && value === max && valueAt(changes, path) === undefined)
    foundry.utils.setProperty(changes, path, next);
}
