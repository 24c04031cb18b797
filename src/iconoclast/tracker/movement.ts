import { roundOf } from "../../rules/iconoclast";
import { sum } from "../../rules/numbers";
import { flagPath, update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { yardsOn, type Point } from "../../platform/scene";
import { refuse, t } from "../../platform/text";
import { ask } from "../../ui/dialog";
import { IconModel } from "../models/icon";
import { movesOf, currentTick } from "../play/clock";

const thisRound = (combat: Combat, combatant: Combatant) =>
  movesOf(combatant).filter(({ tick }) => roundOf(tick) === combat.round);

export const yardsMoved = (combat: Combat, combatant: Combatant): number =>
  Math.round(sum(thisRound(combat, combatant).map(({ yards }) => yards)));

/** Counts a token's move toward its beats. It runs on the mover's client, before the token has moved. */
export function onTokenMove(token: TokenDocument, changes: Partial<Point>): void {
  const { combatant, parent: scene, _source: from } = token;
  const combat = combatant?.parent;
  if (!scene || !combat?.started || !combatant?.isOwner || !modelOf(token.actor, IconModel)) return;
  const { x = from.x, y = from.y, elevation = from.elevation } = changes;
  if (x === from.x && y === from.y) return;
  const yards = yardsOn(scene, { x: from.x, y: from.y, elevation: from.elevation }, { x, y, elevation });
  if (yards === null) return void refuse("Notice.unknownUnits", { units: scene.grid.units });
  const tick = currentTick(combat);
  const before = movesOf(combatant).find((move) => move.tick === tick)?.yards ?? 0;
  // Hundredths, so that six moves of five feet make ten yards and not a hair less.
  void update(combatant, { [flagPath(`moved.${tick}`)]: Math.ceil((before + yards) * 100) / 100 });
}

/** Asks for the yards moved this round, for play without a canvas or to correct a move that should not count. */
export async function askForYards(combat: Combat, combatant: Combatant | undefined): Promise<void> {
  if (!combatant) return;
  const moved = await ask({
    title: t("Card.summary", { name: combatant.name ?? "", title: t("Icon.Tracker.moved") }),
    confirm: t("Card.apply"),
    values: { yards: yardsMoved(combat, combatant) },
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
  for (const { tick, yards } of thisRound(combat, combatant)) {
    byTick[tick] = Math.min(yards, left);
    left -= byTick[tick];
  }
  byTick[currentTick(combat)] = (byTick[currentTick(combat)] ?? 0) + left;
  await update(combatant, { [flagPath("moved")]: byTick });
}
