// A weapon, armor or ammunition from its name and its fields, whether a table's row or a pasted block gives them.
import { BODY_PARTS, type BodyPart, COMBAT, pathKey, type Tier } from "../../rules/iconoclast";
import type { StatBlock } from "../../rules/iconoclast/stat-block";
import { usualCovers } from "../../rules/iconoclast/stat-block/possessions";
import {
  guessWeapon,
  gunTraits,
  tierNamedFor,
  weaponKind,
} from "../../rules/iconoclast/stat-block/weapon-kinds";
import { type TABLES, weaponSkill } from "../../rules/iconoclast/table";
import type { RowOf } from "../../rules/table/columns";
import { usualKinds } from "../../rules/usual-kinds";
import { modelOf } from "../../platform/model";
import { joined, t } from "../../platform/text";
import { kindName } from "../../models/kinds";
import { distinct, type ItemContext, ItemReading, givenIn } from "../../import/item";
import { MAX_SHOWN } from "../../ui/list";
import { armorDetail, skillFields, toolText, weaponDetail } from "../creation/items";
import { ArmorModel } from "../models/armor";
import { WeaponModel } from "../models/weapon";

/** `tiers` are those of the block that the thing is in. */
type Context = ItemContext & { tiers?: Tier[] };

const [MELEE, FIREARMS] = [
  [COMBAT, "Melee"],
  [COMBAT, "Firearms"],
];

/** Its namesake's skill, unless its bearer has a tier that is named for it. Any other weapon's is a guess. */
function skillOf(item: ItemReading, ranged: boolean | undefined, tiers: Tier[]): readonly string[] {
  const { name } = item;
  const known = modelOf(item.namesake, WeaponModel)?.skillPath ?? [];
  const own = tierNamedFor(name, tiers)?.path;
  if (!item.isUnknown && pathKey(own ?? known) === pathKey(known)) return known;
  const guess = guessWeapon(name, tiers);
  const likely = own || guess.ranged === ranged ? guess.skill : ranged ? FIREARMS : MELEE;
  const paths = [likely, [COMBAT], MELEE, FIREARMS, ...tiers.map(({ path }) => path)];
  const options = distinct(paths.map((path) => ({ value: path.join(">"), label: path.join(" › ") })));
  const pathOf = (value: string) => paths.find((path) => path.join(">") === value) ?? likely;
  const valuesOf = (value: string) => ({ skill: skillFields(pathOf(value)) });
  return pathOf(item.pick("tier", toolText("tierOf", { name }), likely.join(">"), options, valuesOf));
}

export function readWeapon(row: RowOf<typeof TABLES.weapon>, context: Context, key?: string): ItemReading {
  const { name, multipliers = [], maxDamage, automatic, longGun, deflectable, weight, price } = row;
  const { tiers = [] } = context;
  const [first, ...others] = multipliers;
  const written = row.skill && weaponSkill(row.skill);
  let ranged = row.ranged ?? row.isRanged;
  const given = {
    multiplier: first?.value,
    multiplierName: first?.name,
    otherMultipliers: Object.fromEntries(others.map((other, index) => [`other${index + 1}`, other])),
    skill: written && skillFields(written),
    maxDamage,
    ranged,
    automatic,
    longGun,
    deflectable,
    weight,
    price,
  };
  const item = new ItemReading("weapon", name, given, context, key);
  const known = modelOf(item.namesake, WeaponModel);
  // A row that only repeats its namesake's first multiplier leaves the other uses alone.
  if (!first || (first.value === known?.multiplier && !first.name && !others.length))
    Object.assign(given, { multiplierName: undefined, otherMultipliers: undefined });
  const isGun = written?.includes("Firearms");
  if (ranged === undefined && (item.isUnknown || (isGun && !known?.ranged))) {
    // In a block, "Stims (x3)" may be three of them.
    const kinds = ["melee", "ranged", ...(context.tiers ? ["counted"] : [])];
    const options = kinds.map((value) => ({ value, label: toolText(value) }));
    const isRanged = isGun || (!written?.includes("Melee") && guessWeapon(name, tiers).ranged);
    const label = toolText("kindOf", { name });
    const kind = item.pick("kind", label, isRanged ? "ranged" : "melee", options, (value) =>
      value === "counted" ? {} : { ranged: value === "ranged" },
    );
    if (kind === "counted")
      return Object.assign(item, {
        type: "gear",
        given: { quantity: first?.value },
        detail: `×${first?.value}`,
      });
    ranged = kind === "ranged";
    // Such a row says enough to change a weapon that exists.
    if (!item.isUnknown) item.given.ranged = ranged;
  }
  const skill = written ?? skillOf(item, ranged, tiers);
  // Bullets cannot be deflected.
  if (ranged !== undefined && ranged !== known?.ranged) item.fill("guessed", { deflectable: !ranged });
  const kinds = item.isUnknown ? usualKinds(name) : [];
  if (item.isUnknown) item.fill("guessed", { multiplier: 1, kinds, ...(ranged && gunTraits(name)) });
  const traits = item.filled(givenIn({ automatic, longGun }));
  const facts = { ...traits, multipliers, maxDamage, ranged: ranged ?? known?.ranged, skill };
  item.detail = joined(weaponDetail(facts), ...kinds.map(kindName));
  return item;
}

const COVERINGS: (readonly BodyPart[])[] = [
  ...BODY_PARTS.map((part) => [part]),
  ["torso", "arm"],
  ["torso", "arm", "leg"],
  ["head", "face", "eye"],
  BODY_PARTS,
];

const partsText = (parts: readonly BodyPart[]): string =>
  parts.map((part) => t(`Icon.Table.aim.${part}`)).join(", ");

const coversOf = (parts: readonly string[]) =>
  Object.fromEntries(BODY_PARTS.map((part) => [part, parts.includes(part)]));

export function readArmor(row: RowOf<typeof TABLES.armor>, context: Context, key?: string): ItemReading {
  const { name, durability, capacity, covers, weight, price } = row;
  const given = {
    durability,
    capacity: { max: capacity },
    covers: covers && coversOf(covers),
    weight,
    price,
  };
  const item = new ItemReading("armor", name, given, context, key);
  item.fill("given", { capacity: { value: capacity } });
  const known = modelOf(item.namesake, ArmorModel);
  let parts = covers ?? BODY_PARTS.filter((part) => known?.covers[part]);
  if (!covers && item.isUnknown) {
    const guess = usualCovers(name) ?? ["torso"];
    const options = distinct(
      [guess, ...COVERINGS].map((one) => ({ value: one.join(), label: partsText(one) })),
    );
    const choice = item.pick("covers", toolText("coveredBy", { name }), guess.join(), options, (value) => ({
      covers: coversOf(value.split(",")),
    }));
    parts = BODY_PARTS.filter((part) => choice.split(",").includes(part));
  }
  item.detail = joined(capacity !== undefined && armorDetail(durability ?? 0, capacity), partsText(parts));
  return item;
}

/** The kind of ammunition that a weapon takes. */
function firedBy({ name, system: { ammoKind, ranged } }: ItemReading): string | undefined {
  if (ammoKind) return String(ammoKind);
  return ranged ? (weaponKind(name)?.ammoKind ?? name.toLowerCase()) : undefined;
}

/** Makes unknown gear the ammunition that its name suggests, or that one of the `fired` kinds needs. */
function guessAmmunition(item: ItemReading, named: string | undefined, fired: string[]): void {
  const known = item.system.ammoKind;
  const ammoKind =
    typeof known === "string" && known ? known : (named ?? fired[0] ?? item.name.toLowerCase());
  if ((known || named) && (!fired.length || fired.includes(ammoKind))) {
    if (!known) item.fill("guessed", { ammoKind });
    return;
  }
  const options = distinct([ammoKind, ...fired].map((value) => ({ value, label: value })));
  const label = toolText("kindOf", { name: item.name });
  item.pick("ammo", label, ammoKind, options, (value) => ({ ammoKind: value }));
}

export function pastedItems(block: StatBlock, whole: Context): ItemReading[] {
  // Each weapon lists the tiers, so a flood of both would take quadratic time.
  const context = { ...whole, tiers: whole.tiers?.slice(0, MAX_SHOWN) };
  const weapons = block.weapons.map(({ name, multiplier: value }, at) =>
    readWeapon({ name, multipliers: [{ name: "", value }] }, context, `weapon${at}`),
  );
  const takes = weapons.map(firedBy);
  const fired = [...new Set(takes.flatMap((kind) => kind ?? []))].slice(0, MAX_SHOWN);
  const stacks = (block.ammunition ?? []).map(({ name, quantity, ammoKind }, at) => {
    const stack = new ItemReading("gear", name, { quantity }, context, `ammunition${at}`);
    guessAmmunition(stack, ammoKind, fired);
    return Object.assign(stack, { detail: joined(`×${quantity}`, String(stack.system.ammoKind)) });
  });
  // Only a weapon whose ammunition is listed counts its shots.
  const carried = new Set(stacks.map(({ system }) => system.ammoKind));
  for (const [at, weapon] of weapons.entries())
    if (carried.has(takes[at]) && !weapon.system.ammoKind) weapon.fill("guessed", { ammoKind: takes[at] });
  const armor = (block.armor ?? []).map((one, at) => readArmor(one, context, `armor${at}`));
  return [...weapons, ...armor, ...stacks];
}
