import { byName, titleCase } from "../../text/clean";
import type { Parsed } from "../../text/notice";
import type { Reading } from "../../text/patterns";
import { checkRange, type Named, readStatBlock, recordOnce, type Report } from "../../text/stat-block";
import { ATTRIBUTES, type Attributes } from "../attributes";
import type { Tier } from "../tiers";
import { type Field, PATTERNS, published, type Weapon } from "./fields";
import { growTree } from "./tree";

export interface StatBlock extends Named {
  /** Only those that the text gives. */
  attributes: Partial<Attributes>;
  influence?: number;
  genotype?: string;
  tiers: Tier[];
  weapons: Weapon[];
}

/** Puts "Ground Vehicle" back on "4-Wheeled(MA):20", which the split at commas took apart. */
function mendNames(readings: Reading<Field>[], report: Report): void {
  let parts: Reading<Field>[] = [];
  for (const reading of readings) {
    if (!reading.fields) {
      const fits = reading.end === "," && /^[^:()]{1,40}$/.test(reading.text);
      parts = fits ? [...parts.slice(-2), reading] : [];
      continue;
    }
    const skill = reading.fields[0]?.skill;
    const [first] = parts;
    const certain = first && (first.lead?.includes("_") || published(first.text));
    if (skill && first?.line === reading.line && (certain || !published(skill.name))) {
      const name = [...parts.map(({ text }) => titleCase(text)), skill.name].join(", ");
      if (!certain) report.warn({ key: "commaInName", data: { name }, line: reading.line });
      reading.fields = reading.fields.with(0, { skill: { ...skill, name } });
      reading.lead = first.lead;
      for (const part of parts) part.fields = [];
    }
    parts = [];
  }
}

function assemble(readings: Reading<Field>[], report: Report): Omit<StatBlock, keyof Named> {
  mendNames(readings, report);
  const scores: Partial<Attributes & { influence: number }> = {};
  const words: { genotype?: string } = {};
  const weapons: Weapon[] = [];
  for (const reading of readings) {
    for (const { score, weapon, genotype } of reading.fields ?? []) {
      if (genotype) recordOnce(words, "genotype", genotype, reading, report);
      if (weapon) {
        weapons.push(weapon);
        checkRange(weapon.multiplier, 1, 999, reading, report);
      } else if (score) {
        recordOnce(scores, ...score, reading, report);
        checkRange(score[1], 1, 100, reading, report);
      }
    }
  }
  return {
    attributes: Object.fromEntries(
      ATTRIBUTES.filter((key) => key in scores).map((key) => [key, scores[key]]),
    ),
    influence: scores.influence,
    ...words,
    tiers: growTree(readings, report),
    weapons: weapons.sort(byName),
  };
}

/** Reads an icon, with its skills in a flat list or a tree. */
export const parseStatBlock = (text: string): Parsed<StatBlock> =>
  readStatBlock(text, {
    patterns: PATTERNS,
    known: (fields) => fields.every(({ skill, weapon }) => !weapon && (!skill || published(skill.name))),
    assemble,
  });
