import { sum } from "../../rules/numbers";
import type { Pool } from "../../platform/fields";
import { joined, t } from "../../platform/text";
import type { ActorModel } from "../../models/actor";
import { barOf } from "../sheets/values";

const textOf = ({ label, value, max }: Pool & { label: string }): string =>
  t("Combat.pool", { label, value, max });

/** A fighter's life and armor, if this user may observe it. The tooltips have each pool and each piece. */
export function vitalsOf(model: ActorModel): object | null {
  if (!model.parent.testUserPermission(game.user, "OBSERVER")) return null;
  const poolOf = (name: string) => ({ label: t(`Pool.${name}`), ...model.poolOf(name) });
  const [life, armor] = [poolOf(model.pools[0]), model.wornArmor];
  const pools = model.pools.map(poolOf).filter(({ max }) => max);
  return {
    life: {
      ...barOf(life, life.label),
      isLow: 2 * life.value <= life.max,
      detail: joined(...pools.map(textOf)),
    },
    armor: armor.length > 0 && {
      value: sum(armor.map(({ value }) => value)),
      detail: joined(...armor.map(textOf)),
    },
  };
}
