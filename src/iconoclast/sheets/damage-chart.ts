// The values of templates/iconoclast/damage-chart.hbs: what a weapon deals for each tens digit.
import {
  bandChance,
  checkChance,
  damageChart,
  multiplierWith,
  type DamageBand,
} from "../../rules/iconoclast";
import { totalOf } from "../../rules/numbers";
import { modelOf } from "../../platform/model";
import { joined, percent, t } from "../../platform/text";
import { IconModel } from "../models/icon";
import type { WeaponModel } from "../models/weapon";
import { skillFor, termsOf } from "../play/skills";
import { extraTerms } from "./rows";

const twoDigits = (roll: number): string => String(roll).padStart(2, "0");

const rollsOf = ({ from, to }: DamageBand): string =>
  from === to ? String(from) : `${twoDigits(from)}–${twoDigits(to)}`;

/** On a character it has their bonus, and the chance of each band at the number on their Attack button. */
export function damageChartOf({ profile, parent }: WeaponModel): object {
  const { maxDamage } = profile;
  const wielder = modelOf(parent.parent, IconModel);
  const target =
    wielder && totalOf([...termsOf(wielder, skillFor(wielder, profile)), ...extraTerms(wielder, "attack")]);
  const uses = profile.multipliers.map(({ name, value }) => {
    const multiplier = multiplierWith(value, wielder?.bonus.multiplier ?? 0);
    const cells = damageChart({ multiplier, maxDamage }).map(({ damage, uncapped }) => ({
      damage,
      isCapped: damage < uncapped,
    }));
    return { label: `×${multiplier} ${name}`.trim(), cells };
  });
  const bands = damageChart({ multiplier: 1 });
  return {
    rolls: bands.map(rollsOf),
    uses,
    chances: target !== null && bands.map((band) => percent(bandChance(band, target))),
    note: joined(
      maxDamage !== null && t("Icon.Chart.most", { most: maxDamage }),
      target !== null && t("Icon.Chart.odds", { target, misses: percent(1 - checkChance(target)) }),
    ),
  };
}
