import { create, createIn, documentAt, flagPath, openSheet, update } from "../platform/documents";
import { valueAt } from "../platform/schema";
import { t, typeLabel } from "../platform/text";
import { isBlank } from "../tools/buttons";
import type { NewActor } from "../tools/game";

const SORT_STEP = 100_000;

const sorted = ({ items }: NewActor): object[] =>
  items.map((item, index) => ({ ...item, sort: (index + 1) * SORT_STEP }));

const filled = ({ items }: NewActor): object => (items.length ? {} : { [flagPath("filled")]: true });

/** Foundry may drop a write without an error. This gives it one, so that the window keeps its work. */
export function stored<Result>(result: Result | null | undefined): Result {
  if (!result) throw new Error(t("Content.notSaved"));
  return result;
}

export async function createActor(data: NewActor, more: object = {}): Promise<Actor> {
  const prototypeToken = { name: data.name, ...(data.img && { texture: { src: data.img } }) };
  const whole = { ...data, items: sorted(data), prototypeToken, ...more };
  return stored(await create("Actor", { ...whole, ...foundry.utils.expandObject(filled(data)) }));
}

/** Its portrait, owners and notes stay. The items go last, so that it is still blank after a failure. */
async function fill(actor: Actor, data: NewActor): Promise<Actor> {
  if (!actor.pack && !documentAt(actor.uuid)) throw new Error(t("Content.actorGone", { name: actor.name }));
  if (!isBlank(actor)) throw new Error(t("Content.notBlank", { name: actor.name }));
  const [had, added] = [String(valueAt(actor, "system.notes")), String(data.system.notes ?? "")];
  const system = { ...data.system, notes: had.includes(added) ? had : had + added };
  const token = actor.token ? {} : { "prototypeToken.name": data.name };
  // Without `diff`, a second try that has nothing left to change still counts as written.
  stored(await update(actor, { name: data.name, system, ...token, ...filled(data) }, { diff: false }));
  if (data.items.length) stored((await createIn(actor, "Item", sorted(data))).length);
  return actor;
}

/** Fills the blank actor, or creates one, and opens its sheet. */
export async function save(data: NewActor, blank?: Actor): Promise<void> {
  openSheet(await (blank ? fill(blank, data) : createActor(data)));
}

export const actorTypes = (types: readonly string[]): [string, string][] =>
  types.map((type) => [type, typeLabel({ documentName: "Actor", type })]);
