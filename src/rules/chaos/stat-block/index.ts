import { dice, minimumOf } from "../../dice";
import { byName } from "../../text/clean";
import type { Parsed } from "../../text/notice";
import type { ParsedClause } from "../../text/patterns";
import {
  checkRange,
  type NameAndNotes,
  readStatBlock,
  recordOnce,
  type ParseLog,
} from "../../text/stat-block";
import { rating } from "../armor";
import { type ParsedDamage, type ChaosStat, PATTERNS, type Stats } from "./fields";
import type { Possession } from "./possessions";

export type { Possession };

/** `name` is empty where the text gives none. */
export interface ParsedAttack extends ParsedDamage {
  name: string;
}

type Routine = Partial<Pick<Stats, "attackCount" | "attackNames" | "damages">>;

export interface StatBlock extends NameAndNotes, Omit<Partial<Stats>, keyof Routine> {
  attacks: ParsedAttack[];
  items: Possession[];
}

const MAX_ATTACKS = 20;
const RANGES: Partial<Record<string, [number, number]>> = { av: [-99, 99], attackCount: [0, MAX_ATTACKS] };

/** Pairs attack names with damages. A single one is used for every attack. Undefined if the counts differ. */
function pairUp({ attackCount, attackNames = [], damages = [] }: Routine): ParsedAttack[] | undefined {
  const count = attackCount ?? Math.max(attackNames.length, damages.length);
  const fits = (list: unknown[]) => list.length === count || (count && list.length === 1);
  if (!fits(damages) || (attackNames.length && !fits(attackNames)) || count > MAX_ATTACKS) return undefined;
  return Array.from({ length: count }, (_, index) => ({
    name: attackNames[index % attackNames.length] ?? "",
    damage: "",
    actual: false,
    ...damages[index % damages.length],
  }));
}

function checkItem({ item, rating: given }: ChaosStat, clause: ParsedClause<ChaosStat>, log: ParseLog): void {
  if (item && "level" in item) checkRange(item.level ?? 0, 0, 99, clause, log);
  if (item && "base" in item) checkRange(item.base ?? 0, 0, 100, clause, log);
  if (!item || !("points" in item)) return;
  checkRange(item.points, 0, 999, clause, log);
  const expected = rating(Math.min(item.points, 999));
  if ((given ?? expected) === expected) return;
  log.warn({ key: "ratingDiffers", data: { name: item.name, rating: expected }, line: clause.line });
  log.keep(clause);
}

function assemble(clauses: ParsedClause<ChaosStat>[], log: ParseLog): Omit<StatBlock, keyof NameAndNotes> {
  const stats: Partial<Stats> = {};
  const items: Possession[] = [];
  const aboutAttacks: ParsedClause<ChaosStat>[] = [];
  for (const clause of clauses) {
    for (const field of clause.fields ?? []) {
      checkItem(field, clause, log);
      if (field.item) items.push(field.item);
      for (const [key, value] of Object.entries(field.stats ?? {})) {
        recordOnce<unknown>(stats, key, value, clause, log);
        if (typeof value === "number") checkRange(value, ...(RANGES[key] ?? [0, 99]), clause, log);
        if (key === "hp") checkRange(minimumOf(dice(String(value))), 1, 9999, clause, log);
        if (key.startsWith("attack")) aboutAttacks.push(clause);
      }
    }
  }

  const { attackCount, attackNames, damages, ...rest } = stats;
  const attacks = pairUp({ attackCount, attackNames, damages });
  if (!attacks) {
    log.warn({ key: "attacksDiffer" });
    aboutAttacks.forEach(log.keep);
  }
  if (!stats.hp && !stats.stamina) log.warn({ key: "noHp" });
  if (stats.ar && items.some(({ type }) => type === "armor")) log.warn({ key: "naturalAr" });
  return {
    ...Object.fromEntries(Object.entries(rest).sort(([a], [b]) => (a < b ? -1 : 1))),
    attacks: attacks ?? damages?.map((damage) => ({ name: "", ...damage })) ?? [],
    items: items.sort(byName),
  };
}

/** Reads a monster or NPC, written on one line or as labeled lines. */
export const parseStatBlock = (text: string): Parsed<StatBlock> =>
  readStatBlock(text, {
    patterns: PATTERNS,
    known: (fields) => fields.every(({ item }) => !item || item.key),
    assemble,
  });
