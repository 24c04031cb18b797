import { signed, t } from "../../platform/text";
import type { RaceModel } from "../models/race";
import { joined } from "../text";
import { text } from "./items";

const changes = (values: Record<string, number>, prefix: string): string =>
  Object.entries(values)
    .filter(([, by]) => by)
    .map(([key, by]) => `${t(`${prefix}.${key}`)}\u00a0${signed(by)}`)
    .join(", ");

/** How a race differs from a human, on one line. */
export function raceDetail(race: RaceModel): string {
  const saves = changes(race.saves, "Chaos.Save");
  return joined(
    changes(race.adjustments, "Chaos.Short"),
    text("maxStrength", { max: race.maxStrength }),
    race.size !== "man" && t(`Chaos.Size.${race.size}`),
    saves && text("saves", { saves }),
    !!race.av && text("av", { av: signed(race.av) }),
    !!race.missileAv && text("missileAv", { av: signed(race.missileAv) }),
    !!race.naturalAr && text("naturalAr", { ar: race.naturalAr }),
    !race.magic && text("noMagic"),
    !!race.magicBase && text("magicBase", { base: signed(race.magicBase) }),
    race.skillCost > 1 && text("doubleCost"),
    race.heals !== 1 && text("heals", { hp: race.heals }),
    race.bleeds !== 1 && text("bleeds", { hp: race.bleeds }),
  );
}
