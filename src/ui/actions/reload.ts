// Reloads a weapon, counting what cards are about to take.
import { nonZero, type Change } from "../../rules/changes";
import { modelOf } from "../../platform/model";
import { refuse, t } from "../../platform/text";
import { act, available, type Moment } from "../../exchange";
import { postUse } from "../../cards/use";
import { ActorModel } from "../../models/actor";
import { drawsEachShot, hasMagazine, isShooter, stacksFor, type Shooter } from "../../models/ammunition";
import type { Posted } from "../../models/games";
import { ItemModel } from "../../models/item";
import { ask } from "../dialog";
import { leftIn } from "./ammunition";

const roomIn = (model: ActorModel, { magazine, parent }: Shooter): number =>
  Math.max(0, (magazine ?? 0) - leftIn(model, parent.id ?? ""));

/** The changes that fill a magazine as far as they can. One that names no kind of ammunition fills for nothing. */
function reloading(model: ActorModel, weapon: Shooter): Change[] {
  const room = roomIn(model, weapon);
  let loaded = weapon.ammoKind ? 0 : room;
  const taken = stacksFor(weapon).map(({ parent }): Change => {
    const stock = { item: parent.id ?? "", path: "quantity" } as const;
    const rounds = Math.min(room - loaded, Math.max(0, available(model, stock)));
    loaded += rounds;
    return { ...stock, delta: -rounds };
  });
  return nonZero([{ item: weapon.parent.id ?? "", path: "ammo", delta: loaded }, ...taken]);
}

const refuseForLack = (model: ActorModel, { parent, ammoKind }: Shooter): null =>
  refuse("Ammo.noneCarried", { name: parent.name, actor: model.parent.name, kind: ammoKind });

async function postReload({ model, item }: Moment<ActorModel>): Posted {
  const weapon = modelOf(item, ItemModel);
  const name = item?.name ?? "";
  if (!weapon || !isShooter(weapon) || !hasMagazine(weapon)) return refuse("Ammo.noMagazine", { name });
  if (!roomIn(model, weapon)) return refuse("Ammo.full", { name });
  // Both sides are the card's cost, which counts from the click, so that a second click finds the magazine full.
  const cost = reloading(model, weapon);
  if (!cost.length) return refuseForLack(model, weapon);
  const [title, img] = [t("Ammo.title", { name }), item?.img ?? undefined];
  return postUse({ title, img, user: model, price: cost });
}

/** Fills a weapon's magazine from carried ammunition, on a card that can be undone. */
export const reload = (item: Item): Posted =>
  act({
    kind: "check",
    model: modelOf(item.parent, ActorModel),
    subject: item,
    options: { targets: [] },
    post: postReload,
  });

/** The uuids of the weapons whose offer is on the screen. */
const offered = new Set<string>();

async function offerReload(item: Item): Promise<void> {
  const { uuid, name } = item;
  if (offered.has(uuid)) return;
  offered.add(uuid);
  const agreed = await ask({
    title: t("Ammo.title", { name }),
    confirm: t("Ammo.reload"),
    values: {},
    groups: () => [],
    preview: () => ({ figures: [], lines: [t("Ammo.offer", { name })] }),
  }).finally(() => offered.delete(uuid));
  if (agreed) await reload(item);
}

/** Says that a weapon is empty, and offers to reload it if that can be done. */
export function reportEmpty(model: ActorModel, weapon: Shooter): void {
  if (hasMagazine(weapon) && reloading(model, weapon).length) void offerReload(weapon.parent);
  else if (hasMagazine(weapon) || drawsEachShot(weapon)) refuseForLack(model, weapon);
  else refuse("Notice.noAmmo", { name: weapon.parent.name });
}
