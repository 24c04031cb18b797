// What a fighter mends alone: sleep, and a weapon's notches.
import type { PoolName } from "../../rules/ledger";
import { HOURS_A_NIGHT, sleep } from "../../rules/chaos";
import { modelOf } from "../../platform/model";
import { refuse, signed, t, tCount } from "../../platform/text";
import { icon } from "../../platform/system";
import { act } from "../../exchange/act";
import { postChanges } from "../../exchange/change-card";
import type { Posted } from "../../models/games";
import { ask } from "../../ui/dialog";
import type { FighterModel } from "../models/fighter";
import { WeaponModel } from "../models/weapon";
import { knownCount } from "./blind";

function sleepGains(model: FighterModel, hours: number): [PoolName, number][] {
  const pools = { hp: model.poolOf("hp"), spellPoints: model.poolOf("spellPoints") };
  const gained: Partial<Record<PoolName, number>> = sleep({ ...pools, heals: model.race.heals }, hours);
  return model.pools.map((pool) => [pool, gained[pool] ?? 0]);
}

export const askForSleep = (sleeper: FighterModel): Posted =>
  act<FighterModel, { hours: number }>({
    kind: "check",
    model: sleeper,
    subject: "sleep",
    alwaysAsks: true,
    isPossible({ model }) {
      const problem = model.dying.dead ? "dead" : model.dying.bleeding && "bleeding";
      return !problem || !!refuse(`Chaos.Mend.${problem}`, { name: model.parent.name });
    },
    ask: (now) =>
      ask({
        title: t("Card.summary", { name: now().model.parent.name, title: t("Chaos.Sheet.sleep") }),
        confirm: t("Chaos.Sheet.sleep"),
        values: { hours: HOURS_A_NIGHT },
        groups: () => [
          {
            fields: [
              { name: "hours", label: t("Chaos.Mend.hours"), number: { min: 0, max: 24, integer: false } },
            ],
          },
        ],
        preview: ({ hours }) => ({
          figures: sleepGains(now().model, hours).map(([pool, gain]) => ({
            label: t(`Pool.${pool}`),
            value: signed(gain),
          })),
        }),
      }),
    post({ model }, { hours } = { hours: HOURS_A_NIGHT }) {
      const changes = sleepGains(model, hours).map(([pool, delta]) => ({
        path: `${pool}.value` as const,
        delta,
      }));
      return postChanges({
        title: tCount("Chaos.Mend.slept", hours),
        img: icon("night-sleep"),
        rows: [{ model, changes }],
      });
    },
  });

/** Removes a weapon's notches. It charges nothing, because the GM sets the craftsman's price. */
export const mendNotches = (owner: FighterModel, { id, parent }: WeaponModel): Posted =>
  act({
    kind: "check",
    model: owner,
    subject: parent,
    async post({ model, item }) {
      const weapon = modelOf(item, WeaponModel);
      const notches = weapon && knownCount(weapon, "notches");
      if (!notches) return null;
      const rows = [{ model, changes: [{ item: id, path: "notches" as const, delta: -notches }] }];
      return postChanges({ title: t("Chaos.Mend.notches"), img: icon("anvil"), source: model, rows });
    },
  });
