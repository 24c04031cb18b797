import { roundOf } from "../../rules/iconoclast";
import { sum } from "../../rules/numbers";
import { flagOf, flagPath, update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { inOrder } from "../../platform/queue";
import { inYards, type Point } from "../../platform/scene";
import { refuse } from "../../platform/text";
import { IconModel } from "../models/icon";
import { movesOf, currentTick } from "../play/clock";

export const movesThisRound = (combat: Combat, combatant: Combatant): ReturnType<typeof movesOf> =>
  movesOf(combatant).filter(({ tick }) => roundOf(tick) === combat.round);

export const yardsMoved = (combat: Combat, combatant: Combatant): number =>
  Math.round(sum(movesThisRound(combat, combatant).map(({ yards }) => yards)));

/** What we read of the `moveToken` hook. A path with stops on the way is reported leg by leg. */
interface Movement {
  method: string;
  origin: Point;
  destination: Point;
  passed: { cost: number; distance: number; waypoints: Point[] };
}

/** A move that was counted, and where it began. */
interface Step {
  tick: number;
  yards: number;
  from: string;
}

/** How many moves an undo can give back. */
const STEPS_KEPT = 30;

const spot = ({ x, y }: Point): string => `${x},${y}`;

// Only this file writes the flag.
const stepsOf = (combatant: Combatant): Step[] => (flagOf(combatant, "steps") as Step[] | undefined) ?? [];

/** Stores a combatant's steps, and adds the yards of `counted` to their ticks. */
async function store(combatant: Combatant, steps: Step[], counted: Step[]): Promise<void> {
  const moved = Object.fromEntries(movesOf(combatant).map(({ tick, yards }) => [tick, yards]));
  for (const { tick, yards } of counted)
    moved[tick] = Math.max(0, Math.round(((moved[tick] ?? 0) + yards) * 100) / 100);
  await update(combatant, { [flagPath("moved")]: moved, [flagPath("steps")]: steps.slice(-STEPS_KEPT) });
}

/** Gives back every move since the token last left the place that an undo has returned it to. */
async function refund(combatant: Combatant, place: Point): Promise<void> {
  const steps = stepsOf(combatant);
  const first = steps.findLastIndex(({ from }) => from === spot(place));
  if (first < 0) return;
  const undone = steps.slice(first).map((step) => ({ ...step, yards: -step.yards }));
  await store(combatant, steps.slice(0, first), undone);
}

/** Counts a move toward the token's beats once it has happened, at the cost that Foundry's ruler shows. */
export function onTokenMove(token: TokenDocument, movement: Movement, _options: object, user: User): unknown {
  if (!user.isSelf) return;
  const { actor, combatant, parent: scene } = token;
  const { method, origin, destination, passed } = movement;
  const combat = combatant?.parent;
  if (!scene || !combat?.started || !combatant?.isOwner || !actor || !modelOf(actor, IconModel)) return;
  // A change of height or size alone is no move.
  if (passed.waypoints.every((point) => spot(point) === spot(origin))) return;
  if (method === "undo") return inOrder(actor, () => refund(combatant, destination));
  const yards = inYards(scene, Number.isFinite(passed.cost) ? passed.cost : passed.distance);
  if (yards === null) return refuse("Notice.unknownUnits", { units: scene.grid.units });
  // Hundredths, rounded up, so that six moves of five feet make ten yards and not a hair less.
  const step = { tick: currentTick(combat), yards: Math.ceil(yards * 100) / 100, from: spot(origin) };
  return inOrder(actor, () => store(combatant, [...stepsOf(combatant), step], [step]));
}
