// The part of an ability's editor that lists its defenses.
import { kindKey } from "../../rules/defenses";
import { deletion, update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { inOrder } from "../../platform/queue";
import { t, tIfPresent } from "../../platform/text";
import { AbilityModel } from "../../models/ability";
import { conditionName } from "../../models/condition-text";
import type { Game } from "../../models/games";
import { kindName, kindOptions } from "../../models/kinds";
import { chipsOf, type Chips } from "../sheets/chips";

const FACTORS = [0, 0.25, 0.5, 1, 1.5, 2, 3];

/** Takes away the defense under this key, or else adds it as an immunity. */
export const toggleDefense = (item: Item, key = ""): Promise<unknown> =>
  inOrder(item, () => {
    const path = `system.defenses.${key}`;
    const isStored = Object.hasOwn(modelOf(item, AbilityModel)?.defenses ?? {}, key);
    return update(item, isStored ? deletion(path) : { [path]: { factor: 0, perDie: 0 } });
  });

/** For `templates/parts/defenses.hbs`. A save or a condition has no row, as one can only be immune to it. */
export function defenseValues(playing: Game, { defenses }: AbilityModel): { lists: Chips[]; rows: object[] } {
  const stored = Object.keys(defenses);
  const kinds = kindOptions(playing.id);
  const named = (names: [string, string][]): Record<string, string> =>
    Object.fromEntries(names.filter(([key]) => !(key in kinds)).map(([key, name]) => [kindKey(key), name]));
  const tests = playing.actionRules.builtInTests();
  const saves = named(
    tests.flatMap(({ key, name, isSave }) => (isSave && key !== "save" ? [[key, name]] : [])),
  );
  const conditions = named(
    playing.conditions.flatMap(({ id, harms }) => (harms && id !== "dead" ? [[id, conditionName(id)]] : [])),
  );
  const ofDamage = stored.filter((key) => !(key in saves || key in conditions));
  const list = (id: string, options: Record<string, string>, chosen: string[]): Chips => ({
    key: id,
    action: "toggleDefense",
    label: t(`Ability.Against.${id}`),
    chips: chipsOf(options, chosen),
  });
  const immunities = Object.entries({ saves, conditions }).map(([id, options]) =>
    list(
      id,
      options,
      stored.filter((key) => key in options),
    ),
  );
  return {
    lists: [list("damage", kinds, ofDamage), ...immunities].filter(({ chips }) => chips.length),
    rows: Object.entries(defenses)
      .filter(([key]) => ofDamage.includes(key))
      .map(([key, { factor, perDie }]) => ({
        key,
        kind: kindName(key),
        perDie,
        isExtraLost: !factor && !!perDie,
        factors: [...new Set([...FACTORS, factor])].map((value) => ({
          value,
          label: tIfPresent(`Ability.Factor.${value * 100}`) || `×${value}`,
          isChosen: value === factor,
        })),
      })),
  };
}
