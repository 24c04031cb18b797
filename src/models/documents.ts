import { createIn, flagOf, flagPath, update, updateSource } from "../platform/documents";
import { lengthIn, startChanges, startIn } from "../platform/durations";
import { modelOf } from "../platform/model";
import { valueAt } from "../platform/schema";
import type { Data } from "../platform/system";
import { ActorModel } from "./actor";
import { artOf, currentGame } from "./games";
import { isVital, setSwitch, setVital } from "./icons";
import { noteSkillEffects } from "./skill-effects";
import { STASH_ART } from "./stash";
import { BOOKKEEPING, TrackedModel } from "./tracked";
import { hasEnded, inPlayChanges, startNow } from "./time";

type Kind = "actors" | "items";

/** Narrows a create dialog to the subtypes of the world's game. */
function narrowed<O extends object | undefined>(kind: Kind, options: O): O {
  const subtypes = currentGame()?.[kind];
  const shared = kind === "actors" ? ["stash"] : [];
  return subtypes ? { types: [...Object.keys(subtypes), ...shared], ...options } : options;
}

const dataWith = (document: Item | ActiveEffect, changes: Data): object =>
  foundry.utils.mergeObject(document.toObject(), changes);

/** The changes that start the time of a new actor's effects. A backup keeps its starts, and what a card gave stays ended. */
function firstStarts(actor: Actor, isRestored: boolean): Data {
  const hasBegun = ({ _source }: ActiveEffect): boolean => !!startIn(_source);
  const keepsStart = (effect: ActiveEffect): boolean =>
    isRestored ? hasBegun(effect) : !!flagOf(effect, "entry") && hasEnded(effect);
  const keepsStarts = (item: Item): boolean =>
    isRestored && (!!flagOf(item, "inPlay") || item.effects.some(hasBegun));
  return {
    items: actor.items.map((item) => dataWith(item, keepsStarts(item) ? {} : inPlayChanges(item))),
    effects: actor.effects.map((effect) =>
      dataWith(effect, lengthIn(effect._source) && !keepsStart(effect) ? startChanges(startNow(actor)) : {}),
    ),
  };
}

export class ForgeActor extends Actor {
  /** Foundry does not call `_preCreate` for the items and effects that come inside an actor. */
  protected override async _preCreate(
    ...args: Parameters<Actor["_preCreate"]>
  ): Promise<boolean | undefined> {
    const isTimed = ({ effects }: Actor | Item): boolean =>
      effects.contents.some(({ _source }) => lengthIn(_source));
    if (!this.pack && [this, ...this.items].some(isTimed))
      updateSource(this, firstStarts(this, !!valueAt(args[1], "keepId")));
    return (await super._preCreate(...args)) ?? undefined;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    noteSkillEffects(this);
    modelOf(this, TrackedModel)?.capPools();
  }

  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, createOptions, narrowed("actors", options));
  }

  static override getDefaultArtwork(data: Actor.CreateData): ReturnType<typeof Actor.getDefaultArtwork> {
    const img = String(data?.type) === "stash" ? STASH_ART : artOf("actors", data?.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  override async toggleStatusEffect(
    ...[id, options = {}]: Parameters<Actor["toggleStatusEffect"]>
  ): ReturnType<Actor["toggleStatusEffect"]> {
    const model = modelOf(this, ActorModel);
    if (model && isVital(id)) {
      await setVital(model, id, options.active ?? undefined);
      return undefined;
    }
    const paths = model?.switches[id];
    if (model && paths) {
      await setSwitch(model, paths, options.active ?? undefined);
      return undefined;
    }
    const conditions = currentGame()?.conditions ?? [];
    const group = conditions.find((condition) => condition.id === id)?.group;
    if (group && (options.active ?? !this.statuses.has(id))) {
      const rivals = conditions.filter((other) => other.group === group && other.id !== id);
      for (const rival of rivals) await super.toggleStatusEffect(rival.id, { active: false });
    }
    const causes = this.effects.filter(({ statuses }) => statuses.has(id));
    if (options.active === false || !causes.some(hasEnded) || this.statuses.has(id))
      return super.toggleStatusEffect(id, options);
    // Foundry would take an effect that has ended for the condition being on.
    const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(id);
    if (options.overlay) updateSource(effect, { "flags.core.overlay": true });
    await createIn(this, "ActiveEffect", [effect.toObject()]);
    return true;
  }

  /** Lets a token's life bar go below zero, where both games die. Foundry would stop it at zero. */
  override async modifyTokenAttribute(
    ...[attribute, value, isDelta, isBar]: Parameters<Actor["modifyTokenAttribute"]>
  ): Promise<this | undefined> {
    const model = modelOf(this, ActorModel);
    if (attribute !== model?.pools[0]) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const pool = model.poolOf(attribute);
    await update(this, {
      [`system.${attribute}.value`]: Math.min(value + (isDelta ? pool.value : 0), pool.max),
    });
    return this;
  }
}

export class ForgeItem extends Item {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    modelOf(this, TrackedModel)?.capPools();
  }

  /** An item's effects begin as it comes to an actor, unless it comes back from a backup. */
  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | undefined> {
    const [, options] = args;
    // A sheet keeps the id of an item that is dropped on it from another actor.
    const isBack = valueAt(this._source, `${flagPath("inPlay")}.bearer`) === this.parent?.id;
    const isRestored = valueAt(options, "keepId") && !valueAt(options, BOOKKEEPING) && isBack;
    if (!isRestored) updateSource(this, inPlayChanges(this));
    return (await super._preCreate(...args)) ?? undefined;
  }

  /** They begin again each time that it is put to use, or they come to apply to its bearer instead of its targets. */
  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | undefined> {
    const [changes] = args;
    const turns = (path: string, to: boolean): boolean =>
      valueAt(changes, path) === to && valueAt(this._source, path) === !to;
    const isNoLongerUsedUp =
      valueAt(changes, "system.usedUp") === "never" && valueAt(this._source, "system.usedUp") !== "never";
    if (isNoLongerUsedUp || turns("system.equipped", true) || turns("system.action.givesEffects", false)) {
      for (const [path, value] of Object.entries(inPlayChanges(this)))
        foundry.utils.setProperty(changes, path, value);
    }
    return (await super._preUpdate(...args)) ?? undefined;
  }

  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, createOptions, narrowed("items", options));
  }

  static override getDefaultArtwork(data: Item.CreateData): ReturnType<typeof Item.getDefaultArtwork> {
    const img = artOf("items", data?.type);
    return img ? { img } : super.getDefaultArtwork(data);
  }
}
