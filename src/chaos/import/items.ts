// A weapon, armor or shield from its name and its fields, whether a table's row or a pasted block gives them.
import type { WeaponStats } from "../../rules/chaos";
import { weaponKey } from "../../rules/chaos/stat-block/possessions";
import type { TABLES } from "../../rules/chaos/table";
import type { RowOf } from "../../rules/table/columns";
import { nameKey } from "../../rules/text/clean";
import { usualKinds } from "../../rules/usual-kinds";
import { modelOf } from "../../platform/model";
import { type Data, icon } from "../../platform/system";
import { joined } from "../../platform/text";
import { kindName } from "../../models/kinds";
import type { Catalog } from "../../creation/catalog";
import { type ItemContext, ItemReading, ownFields } from "../../import/item";
import { MAX_SHOWN } from "../../ui/list";
import { protectionDetail, toolText, weaponDetail } from "../creation/items";
import { WeaponModel } from "../models/weapon";

const BODY_PARTS = /\b(bite|claw|talon|fang|horn|tail|sting|beak|hoof|hoove|tentacle|tusk|touch)s?$/i;
const MISSILES = /(bow|sling|dart|javelin|blowgun|arbalest|bola|arrow|bolt)s?$|^throw(n|ing) /i;
const HAND_WEAPONS = /(sword|blade|axe|spear|staff|knife|club|mace|hammer|pike|lance|whip|weapon)s?$/i;

export function namesake(name: string, catalog: Catalog): WeaponModel | undefined {
  const names = [name, name.replace(/s$/, "")].flatMap((each) => [each, weaponKey(each) ?? each]);
  return (
    modelOf(names.map((each) => catalog.find("chaosWeapon", each)).find(Boolean), WeaponModel) ?? undefined
  );
}

const stocks = new WeakMap<Catalog, [key: string, model: WeaponModel][]>();

/** The catalog's weapons whose names end in this word. */
function endingIn(word: string, catalog: Catalog): WeaponModel[] {
  if (!stocks.has(catalog))
    stocks.set(
      catalog,
      catalog.of(WeaponModel).map((model) => [nameKey(model.parent.name), model]),
    );
  const found = stocks.get(catalog)?.filter(([key]) => word && key.endsWith(word)) ?? [];
  return found.slice(0, MAX_SHOWN).map(([, model]) => model);
}

/** What belongs to one weapon alone: what it costs and does besides, where it comes from, and the state that it is in. */
const NOT_ALIKE =
  /^(notes|price|quantity|action|sample|unidentified|plainName|equipped|notches|dropped|thrown)\b/;

/** What a weapon takes from one that it is like: how it fights. */
const likeness = ({ parent }: WeaponModel): Data =>
  Object.fromEntries(Object.entries(ownFields(parent)).filter(([path]) => !NOT_ALIKE.test(path)));

/** `place` is where a block lists it. Among its attacks it may be part of the body, and anywhere only a note. */
export type WrittenWeapon = RowOf<typeof TABLES.weapon> & { place?: "attacks" | "gear" };

/** An unknown name is taken for a weapon whose name ends the same way, or else judged by its words. */
function guessKind(item: ItemReading, { name, damage, place }: WrittenWeapon): void {
  const { missile } = item.given;
  // "Crossbow of Speed" and "Crossbow (hand)" are crossbows.
  const head = name.replace(/ of .*|,.*| ?\(.*| \+\d+$/i, "");
  const named = (model: WeaponModel) => nameKey(model.parent.name);
  const related = endingIn(nameKey(head.split(" ").at(-1) ?? ""), item.context.catalog).filter(
    (one) => one.missile === (missile ?? one.missile),
  );
  const like =
    related.find((one) => nameKey(head).endsWith(named(one))) ?? related.find((one) => one.damage === damage);
  const isHeld = place !== "attacks" || HAND_WEAPONS.test(head);
  const byWords = (missile ?? MISSILES.test(head)) ? "missile" : isHeld ? "melee" : "natural";
  const valueOf = (model: WeaponModel) => `like-${named(model)}`;
  const modelFor = (kind: string) => related.find((one) => valueOf(one) === kind);
  const valuesOf = (kind: string): Data => {
    const model = modelFor(kind);
    if (model) return { missile: model.missile, natural: model.natural, ...likeness(model) };
    const kin = related.filter((one) => one.missile === (kind === "missile"));
    // Every crossbow pierces, so a new one does.
    const piercing = (kin.length > 0 && kin.every((one) => one.piercing)) || undefined;
    return { missile: kind === "missile", natural: kind === "natural", piercing, kinds: usualKinds(name) };
  };
  if (!name || (BODY_PARTS.test(name) && !missile)) return item.fill("guessed", valuesOf("natural"));
  const kinds =
    missile === undefined ? ["natural", "melee", "missile"] : missile ? [byWords] : ["natural", byWords];
  const kind = item.pick(
    "kind",
    toolText("kindOf", { name }),
    like ? valueOf(like) : byWords,
    [
      ...[...kinds, ...(place ? ["note"] : [])].map((value) => ({
        value,
        label: toolText(`kinds.${value}`),
      })),
      ...related.map((one) => ({ value: valueOf(one), label: toolText("like", { name: one.parent.name }) })),
    ],
    valuesOf,
  );
  item.img = modelFor(kind)?.parent.img ?? undefined;
  if (kind === "note") item.type = "";
}

/** Its type is blank if the GM has said that it is only a note. */
export function readWeapon(row: WrittenWeapon, context: ItemContext, key?: string): ItemReading {
  const { damage, piercing, rate, notchLimit, price } = row;
  const missile = row.missile ?? row.isMissile;
  const twoHanded = row.twoHanded ?? (row.hands === undefined ? undefined : row.hands === 2);
  const known = namesake(row.name, context.catalog)?.parent.name;
  const name = known && !context.isTaken?.(known) ? known : row.name;
  const given = { damage, missile, piercing, twoHanded, rate, notchLimit, price };
  const item = new ItemReading("chaosWeapon", name, given, context, key);
  if (item.isUnknown) {
    item.fill("guessed", { damage: "1d6" });
    guessKind(item, row);
  }
  // These are the fields of a weapon's model, which have the names of the rules' own.
  const system = item.system as Partial<WeaponStats> & {
    natural?: boolean;
    skill?: string;
    kinds?: string[];
  };
  if (item.isUnknown && system.natural) item.img ??= icon("claw-slashes");
  const kinds = item.isUnknown && !system.skill ? (system.kinds ?? []) : [];
  item.detail = joined(weaponDetail(system), ...kinds.map(kindName));
  return item;
}

export function readProtection(
  row: RowOf<typeof TABLES.armor>,
  context: ItemContext,
  key?: string,
): ItemReading {
  const { name, points = 0, shield = false, metal, price } = row;
  const given = { points: { max: points }, price, metal: shield ? metal : undefined };
  const item = new ItemReading(shield ? "shield" : "chaosArmor", name, given, context, key);
  item.fill("given", { points: { value: points } });
  if (shield && item.isUnknown) item.fill("guessed", { metal: !/wood|wicker|hide|leather|bone/i.test(name) });
  item.detail = protectionDetail(points, shield);
  return item;
}
