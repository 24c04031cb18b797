import { update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { refuse } from "../../platform/text";
import { postChanges } from "../../exchange/change-card";
import { beginRoll } from "../../exchange/post";
import type { Posted, UseOptions } from "../../models/games";
import { IconModel } from "../models/icon";
import type { PowerModel } from "../models/item";

/** Spends a power's cost in Meta, and switches its effects on. */
export async function usePower(power: PowerModel, options?: UseOptions): Posted {
  const { cost, parent: item } = power;
  const model = beginRoll("check", modelOf(item.parent, IconModel), item, options)?.model;
  if (!model) return null;
  if (model.meta.value < cost)
    return refuse("Icon.Notice.noMeta", { name: item.name, cost, left: model.meta.value });
  const rows = [{ model, changes: [{ path: "meta.value" as const, delta: -cost }] }];
  const message = await postChanges({ title: item.name, img: item.img ?? undefined, source: model, rows });
  if (message && item.effects.size) await update(item, { "system.equipped": true });
  return message;
}
