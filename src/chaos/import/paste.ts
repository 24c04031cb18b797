import { CHARACTERISTICS, hitPoints, TRAITS } from "../../rules/chaos";
import { parseStatBlock, type StatBlock } from "../../rules/chaos/stat-block";
import { averageOf, dice } from "../../rules/dice";
import type { Notice, Parsed } from "../../rules/text/notice";
import type { Data } from "../../platform/system";
import { t } from "../../platform/text";
import type { Catalog } from "../../creation/catalog";
import type { ActorParts } from "../../creation/creator";
import type { Corrections } from "../../import/corrections";
import type { PastedActor } from "../../import/paste-window";
import { paragraphs, withoutBlanks } from "../../import/rows";
import type { LabeledValue } from "../../ui/field";
import { listSection } from "../../ui/section";
import { catalogItem, toolText, withFullPools, withSpares } from "../creation/items";
import { attacksOf, type PreviewEntry, possessionOf } from "./pasted-items";

const SCORES = [...CHARACTERISTICS, ...TRAITS];

/** The values that a block can give besides the scores, each with the key of its label. */
const LABELS = {
  hp: "Pool.hp",
  av: "Chaos.Field.av",
  ar: "Chaos.Field.naturalAr",
  save: "Chaos.Field.save",
  size: "Chaos.Field.size",
  undead: "Chaos.Field.undead",
  race: "Content.chaos.race",
};
type Stat = keyof typeof LABELS | (typeof SCORES)[number];

const MONSTER_BASICS: Stat[] = ["av", "ar", "save", "speed"];
const MONSTER: Stat[] = ["hp", ...MONSTER_BASICS, "size", "undead", "stamina"];
const CHARACTER: Stat[] = ["race", ...SCORES];

const inWords = (stat: Stat): boolean => ["size", "undead", "race"].includes(stat);
const line = ({ label, value }: LabeledValue): string => `${label}: ${value}`;

const followsStamina = ({ hp, stamina }: StatBlock): boolean => hp === String(hitPoints(stamina ?? 0));

/** Guesses the subtype. A character's Hit Points follow from its Stamina, so any other number means a monster. */
function typeOf(block: StatBlock): string {
  const hasScores = !!block.race || CHARACTERISTICS.some((key) => key in block);
  return hasScores && (!block.hp || followsStamina(block)) ? "chaosNpc" : "monster";
}

function figureOf(stat: Stat, block: StatBlock, catalog: Catalog): LabeledValue {
  const words: Partial<Record<Stat, string>> = {
    size: block.size && t(`Chaos.Size.${block.size}`),
    race: block.race && catalog.find("race", block.race)?.name,
    undead: toolText("yes"),
  };
  const label = t(Reflect.get(LABELS, stat) ?? `Chaos.Short.${stat}`);
  return { label, value: words[stat] ?? String(block[stat]) };
}

function monsterFields({ hp, av, ar, save, speed, size, undead, stamina }: StatBlock): Data {
  const formula = hp && dice(hp);
  const max = formula && Math.floor(averageOf(formula));
  return withoutBlanks({
    av,
    naturalAr: ar,
    save,
    speed,
    size,
    undead,
    ...(formula && { hp: { value: max, max }, hpFormula: formula.groups.length ? hp : "" }),
    stamina: Math.floor(stamina ?? 0) || undefined,
  });
}

export function readPasted(
  source: string,
  catalog: Catalog,
  _corrections: Corrections,
  chosen?: string,
): Parsed<PastedActor> {
  const parsed = parseStatBlock(source);
  if (!parsed.ok) return parsed;
  const block = parsed.value;
  const type = chosen ?? typeOf(block);
  const isMonster = type === "monster";
  const given = [...new Set([...MONSTER, ...CHARACTER])].filter((stat) => stat in block);
  const fits = (stat: Stat) =>
    (isMonster ? MONSTER : CHARACTER).includes(stat) || (stat === "hp" && followsStamina(block));
  const figures = (stats: Stat[]) => stats.map((stat) => figureOf(stat, block, catalog));
  const kept = given.filter(fits);
  const misfits = figures(given.filter((stat) => !fits(stat))).map(line);
  const attacks = attacksOf(block.attacks, catalog);
  const possessions = block.items.map((thing) => possessionOf(thing, block, catalog));

  const build = (): ActorParts => {
    const notes = paragraphs([...misfits, ...block.notes]);
    const items = withSpares([...attacks, ...possessions].flatMap((each) => each.items()));
    if (isMonster) return { system: { ...monsterFields(block), notes }, items };
    const scores = withoutBlanks(Object.fromEntries(SCORES.map((key) => [key, block[key]])));
    const race = block.race ? [catalogItem("race", block.race, catalog)] : [];
    return withFullPools({ system: { scores, notes }, items: [...race, ...items] });
  };
  const rows = (list: PreviewEntry[]) =>
    list.map(({ label, detail }, index) => ({ key: `${index}-${label}`, label, detail }));
  const preview = [
    {
      figures: figures(kept.filter((stat) => !inWords(stat))),
      lines: figures(kept.filter(inWords)).map(line),
    },
    ...listSection(toolText("attacks"), rows(attacks)),
    ...listSection(toolText("possessions"), rows(possessions)),
  ];
  const absent = isMonster ? MONSTER_BASICS : CHARACTERISTICS;
  const names = figures(absent.filter((stat) => !given.includes(stat))).map(({ label }) => label);
  const warnings: Notice[] = [
    ...parsed.warnings,
    ...misfits.map((text) => ({ key: "notStored", data: { text } })),
    ...(names.length ? [{ key: "attributesMissing", data: { names: names.join(", ") } }] : []),
  ];
  return { ok: true, value: { name: block.name, type, preview, build }, warnings };
}
