import { flagPath, update } from "../../platform/documents";
import { t } from "../../platform/text";
import { ask } from "../../ui/dialog";
import { currentTick } from "../play/clock";
import { movesThisRound, yardsMoved } from "./movement";

/** Asks for the yards moved this round, for play without a canvas or to correct a move that should not count. */
export async function askForYards(combat: Combat, combatant: Combatant | undefined): Promise<void> {
  if (!combatant) return;
  const moved = await ask({
    title: t("Card.summary", { name: combatant.name ?? "", title: t("Icon.Tracker.moved") }),
    confirm: t("Card.apply"),
    values: { yards: yardsMoved(combat, combatant) },
    follow: () => ({ yards: yardsMoved(combat, combatant) }),
    groups: () => [
      {
        fields: [
          {
            name: "yards",
            label: t("Icon.Tracker.moved"),
            hint: t("Icon.Tracker.movedHint"),
            number: { min: 0, max: 1000 },
            wide: true,
          },
        ],
      },
    ],
  });
  if (!moved) return;
  // The earlier moves stay where they were as far as the total allows, or their beats would be lost again.
  const byTick: Record<number, number> = {};
  let left = moved.yards;
  for (const { tick, yards } of movesThisRound(combat, combatant)) {
    byTick[tick] = Math.min(yards, left);
    left -= byTick[tick];
  }
  byTick[currentTick(combat)] = (byTick[currentTick(combat)] ?? 0) + left;
  await update(combatant, { [flagPath("moved")]: byTick });
}
