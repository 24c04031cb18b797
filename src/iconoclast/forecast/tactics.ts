// The tactics that an icon's sheet allows.
import {
  forecastAction,
  remedyOf,
  SEVERAL,
  strongestFirst,
  type ForecastAction,
} from "../../rules/forecast/action";
import { ROUNDS_PER_MINUTE } from "../../rules/iconoclast";
import type { IconPower, IconTactic } from "../../rules/iconoclast/forecast";
import { t } from "../../platform/text";
import { actionOf, type ActionItem } from "../../models/item-action";
import { heldItems } from "../play/defense";
import type { IconModel } from "../models/icon";
import { PowerModel } from "../models/item";

export const playedAction = (item: ActionItem): ForecastAction | null =>
  forecastAction(actionOf(item), { life: "trauma", roundSeconds: 60 / ROUNDS_PER_MINUTE });

const nameOf = (key: string, data?: Record<string, string>): string =>
  t(`Forecast.iconoclast.Tactic.${key}`, data);

/** Weapons alone, with each defense that the icon can make. Its automatic defense comes first. */
function defensesOf(model: IconModel): IconTactic[] {
  const all = ["best", "dodge", ...(heldItems(model).length ? ["deflect"] : []), "absorb"];
  const own = all.includes(model.standing) ? model.standing : "best";
  return [own, ...all.filter((id) => id !== own)].map((id) => ({ id, name: nameOf(id), defense: id }));
}

/** The first is the default, which uses all that the sheet has. */
export function tacticsOf(model: IconModel): IconTactic[] {
  const powers = model.itemsOf(PowerModel).flatMap((power) => {
    const action = !power.upkeep && playedAction(power);
    const { cost, parent } = power;
    return action ? { id: parent.id ?? "", name: parent.name, cost, action, reach: power.action.reach } : [];
  });
  const attacks = powers.flatMap(({ reach, ...power }): IconPower | [] =>
    power.action.damage && reach !== "self"
      ? { ...power, ready: true, targets: reach === "several" ? SEVERAL : 1 }
      : [],
  );
  const remedies = strongestFirst(
    powers.flatMap(({ action, cost, reach }) => remedyOf(action, cost, reach) ?? []),
  );
  return [
    ...(remedies.length ? [{ id: "heal", name: nameOf("heal"), attacks, remedies }] : []),
    ...(attacks.length ? [{ id: "powers", name: nameOf("powers"), attacks }] : []),
    ...attacks.map((power) => ({
      id: `power.${power.id}`,
      name: nameOf("power", { name: power.name }),
      attacks: [power],
      insists: true,
    })),
    ...defensesOf(model),
  ];
}
