// The skills of a pasted block, with a list of parents for each whose place was guessed.
import { isWithin, nameOf, pathKey, type Tier } from "../../rules/iconoclast";
import type { StatBlock } from "../../rules/iconoclast/stat-block";
import { parentNotice } from "../../rules/iconoclast/stat-block/tree";
import type { Notice } from "../../rules/text/notice";
import { joined, t } from "../../platform/text";
import { type Corrections, type Guess, guessTag } from "../../import/corrections";
import { MAX_SHOWN, type ListRow } from "../../ui/list";
import { attributeOptions, tierRow } from "../creation/items";

/** A tier under the key of the place where it was read, which stays the same when the GM moves it. */
interface Placed extends Tier {
  key: string;
  guesses: Guess[];
}

/** Moves a tier, and those under it, to the parent that the GM has chosen. */
function place(tier: Placed, all: Placed[], corrections: Corrections): void {
  const { path, key } = tier;
  const name = nameOf(tier);
  const branch = all.filter((other) => isWithin(other.path, path));
  const height = Math.max(...branch.map((other) => other.path.length)) - path.length + 1;
  const taken = new Set(all.filter((other) => other !== tier).map((other) => pathKey(other.path)));
  const guess = { key: pathKey(path.slice(0, -1)), path: path.slice(0, -1) };
  const others = [{ key: "", path: [] }, ...all.filter((other) => !branch.includes(other))].filter(
    (parent) =>
      parent.key !== guess.key &&
      parent.path.length + height <= 3 &&
      !taken.has(pathKey([...parent.path, name])),
  );
  const parents = [guess, ...others.slice(0, MAX_SHOWN)];
  const options = parents.map((parent) => ({
    value: parent.key.replaceAll("\n", ">"),
    label: parent.path.join(" › ") || t("Content.iconoclast.broad"),
  }));
  const label = t("Content.iconoclast.parentOf", { name });
  const choice = corrections.choice(
    `parent-${key.replaceAll("\n", ">")}`,
    label,
    options[0]?.value ?? "",
    options,
  );
  const parent = parents[options.findIndex(({ value }) => value === choice.value)] ?? guess;
  for (const moved of branch) moved.path = [...parent.path, ...moved.path.slice(path.length - 1)];
  tier.guesses.push(choice);
}

function pickAttribute(tier: Placed, corrections: Corrections): void {
  const label = t("Content.iconoclast.attributeOf", { name: nameOf(tier) });
  const key = `attribute-${tier.key.replaceAll("\n", ">")}`;
  const choice = corrections.choice(key, label, tier.attribute, attributeOptions());
  tier.attribute = choice.value;
  tier.guesses.push(choice);
}

/** `warnings` are the reader's. Those about a tier that has moved give way to those about its new place. */
export function placeTiers(
  block: StatBlock,
  warnings: Notice[],
  corrections: Corrections,
): { tiers: Tier[]; rows: ListRow[]; warnings: Notice[] } {
  const guessed = new Set(block.guessedPaths?.map(pathKey));
  const all: Placed[] = block.tiers.map((tier) => ({ ...tier, key: pathKey(tier.path), guesses: [] }));
  const inheriting = new Set(block.inheriting?.map(pathKey));
  for (const tier of all.slice(0, MAX_SHOWN)) {
    if (guessed.has(tier.key)) place(tier, all, corrections);
    if (inheriting.has(tier.key)) pickAttribute(tier, corrections);
  }

  const byPath = new Map(all.map((tier) => [pathKey(tier.path), tier]));
  const sorted = [...byPath.keys()].sort().flatMap((key) => byPath.get(key) ?? []);
  const moved = all.filter(({ key, path }) => key !== pathKey(path));
  const isStale = ({ data }: Notice) => !!data?.parent && moved.some((tier) => nameOf(tier) === data.name);
  return {
    tiers: sorted.map(({ path, level, attribute }) => ({ path, level, attribute })),
    rows: sorted.map(({ guesses, ...tier }) => ({
      ...tierRow(tier),
      key: tier.key,
      tag: joined(String(tier.level), guessTag(guesses)),
      fields: guesses.map(({ field }) => field),
    })),
    warnings: [
      ...warnings.filter((notice) => !isStale(notice)),
      ...moved.flatMap((tier) => parentNotice(tier, byPath.get(pathKey(tier.path.slice(0, -1)))) ?? []),
    ],
  };
}
