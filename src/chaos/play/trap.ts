// A dart or a scything blade: an attack with its own AV and dice, and no actor behind it.
import { PLAIN_ATTACK, type AttackProfile } from "../../rules/chaos";
import { modelOf } from "../../platform/model";
import type { Target } from "../../platform/scene";
import { t, warn } from "../../platform/text";
import type { Posted } from "../../models/games";
import { formulaProblem } from "../../models/item-action";
import { mayStrike, type Hazard, type HazardValues } from "../../ui/actions/hazards";
import { FighterModel } from "../models/fighter";
import { readFormula } from "../models/item";
import { houseRules } from "../settings";
import { postBareBlow } from "./bare-blow";
import { AttackRoller } from "./roll-attack";

/** Our ruling: it strikes as a missile does, with one roll for all of its targets. */
async function post(values: HazardValues, targets: Target[], title: string, kinds: string[]): Posted {
  if (!mayStrike("chaos", targets, "Hazard.trap.otherGame")) return null;
  const [av, { dice, problem }] = [Number(values.av), readFormula(String(values.dice))];
  if (!dice) return warn(problem ?? "");
  const attack: AttackProfile = { ...PLAIN_ATTACK, kind: "missile", av, dice, kinds };
  const npc = targets.some(({ actor }) => !modelOf(actor, FighterModel)?.isPlayerCharacter);
  const roller = new AttackRoller();
  const faces = await roller.blow(attack, { npc, quills: false }, houseRules());
  return postBareBlow({ model: null, targets, title }, attack, faces, roller.rolls, "");
}

export const trap: Hazard = {
  id: "attack",
  name: "Hazard.trap.name",
  icon: "crosshairs",
  values: { av: 3, dice: "1d6" },
  units: ["av", "damage"],
  fields: () => [
    { name: "av", label: t("Chaos.Value.av"), number: { min: -99, max: 99 } },
    { name: "dice", label: t("Chaos.Card.damage") },
  ],
  title: () => t("Hazard.trap.title"),
  preview({ av, dice }) {
    const problem = formulaProblem(String(dice));
    const line = t("Hazard.trap.odds", { av: Number(av), dice: String(dice) });
    return problem ? { figures: [], problem } : { figures: [], lines: [line] };
  },
  post,
};
