import * as rules from "./rules";
import { requireChoice, requireInteger } from "./rules/arguments";
import type { PoolName } from "./rules/ledger";
import { actorAt, itemAt } from "./platform/documents";
import { modelOf } from "./platform/model";
import { refuse, typeLabel } from "./platform/text";
import { ActorModel } from "./models/actor";
import type { Posted, UseOptions } from "./models/games";
import { ItemModel } from "./models/item";
import { forecast } from "./forecast/entry";
import { harmByHand } from "./ui/harm-dialog";

function actorModel(subject: Actor | string): ActorModel | null {
  const actor = typeof subject === "string" ? actorAt(subject) : subject;
  if (!actor) return refuse("Notice.actorGone");
  return (
    modelOf(actor, ActorModel) ?? refuse("Notice.foreignActor", { name: actor.name, type: typeLabel(actor) })
  );
}

const itemOf = (subject: Item | string): Item | null =>
  typeof subject === "string" ? itemAt(subject) : subject;

/** A skill often has its weapon's name, and a macro that finds it by mistake should not roll it. */
async function attack(subject: Item | string, options?: UseOptions): Posted {
  const item = itemOf(subject);
  if (!item || modelOf(item, ItemModel)?.isWeapon) return use(subject, options);
  return refuse("Notice.notWeapon", { name: item.name, type: typeLabel(item) });
}

async function use(subject: Item | string, options?: UseOptions): Posted {
  const item = itemOf(subject);
  if (!item) return refuse("Notice.itemGone");
  return modelOf(item, ItemModel)?.use(options) ?? refuse("Notice.notUsable", { name: item.name });
}

async function check(subject: Actor | string, key: string, options?: UseOptions): Posted {
  return actorModel(subject)?.check(key, options) ?? null;
}

const changePool =
  (sign: 1 | -1) =>
  async (subject: Actor | string, amount: number, { pool }: { pool?: PoolName } = {}): Posted => {
    requireInteger("amount", amount, 0);
    const model = actorModel(subject);
    if (!model) return null;
    if (pool) requireChoice("pool", pool, model.pools);
    if (!model.parent.isOwner) return refuse("Notice.notOwner", { name: model.parent.name });
    return harmByHand(model, sign * amount, pool);
  };

/** `game.system.api`, as docs/api.md describes it. */
export const api = { rules, use, attack, check, harm: changePool(1), heal: changePool(-1), forecast };
