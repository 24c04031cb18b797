// Shows the plans in the GM's tracker, and has each foe's own buttons follow them.
import { onHook, ROLL_HOOKS } from "../platform/hooks";
import { modelOf } from "../platform/model";
import { combatantOf } from "../platform/scene";
import { render } from "../platform/templates";
import { t } from "../platform/text";
import { AbilityModel } from "../models/ability";
import type { Intent } from "../models/intent";
import { ItemModel } from "../models/item";
import { carriesAction, hasAction } from "../models/item-action";
import { isHarmless } from "../ui/actions/item";
import { redrawAims } from "../ui/sheets/actor-sheet";
import { redrawTrackers } from "../ui/tracker";
import { isNpc } from "./fighters";
import type { FoesGame } from "./game";
import { ordersOf } from "./orders";
import { plansIn, type Plan } from "./plan";
import { isRunning, newVolley } from "./play";

export { askForOrders } from "./dialog";
export { toggleHeld } from "./orders";
export { playFoes } from "./play";

/** The plans that each combat's rows show, or would if the tracker were in sight. */
const shown = new WeakMap<Combat, { plans: Map<Combatant, Plan>; at: number }>();

/** Counts the changes to the world, any of which may outdate a plan. */
let changes = 0;

const redrawAimsSoon = foundry.utils.debounce(redrawAims, 50);

onHook(["updateToken", "updateWall"], redrawTrackers);
onHook([...ROLL_HOOKS, "updateWall"], () => {
  changes++;
  redrawAimsSoon();
});

export function makePlans(foes: FoesGame, combat: Combat): void {
  shown.set(combat, { plans: plansIn(foes, combat), at: changes });
}

const shownFor = (combatant: Combatant): Plan | undefined =>
  combatant.parent ? shown.get(combatant.parent)?.plans.get(combatant) : undefined;

export async function row(combatant: Combatant): Promise<string> {
  const plan = shownFor(combatant);
  if (!plan) return "";
  const isIdle = typeof plan === "string";
  const text = isIdle
    ? t(`Foes.Idle.${plan}`)
    : t("Foes.move", {
        targets: plan.targets.map((one) => one.combatant.name).join(", "),
        attack: plan.name,
      });
  return render("foes/plan", { text, isIdle, name: combatant.name, isHeld: ordersOf(combatant).isHeld });
}

/** Whom a foe's own button is for: those whom its row shows, unless that would heal an enemy or strike a patient. */
function targetsFor(plan: Plan | undefined, key: string | null, isFriendly: boolean): Intent["targets"] {
  if (typeof plan !== "object") return undefined;
  const targets = plan.targets.map(({ token, model }) => token ?? model.parent);
  if (plan.key === key) return targets;
  return plan.heals || isFriendly ? undefined : targets.slice(0, 1);
}

/** What takes a foe's turn is marked, so that it is not played as well. A save or a skill's check does not. */
export function intentOf(foes: FoesGame, actor: Actor, subject: Item | string, isAttack: boolean): Intent {
  const item = typeof subject === "string" ? null : modelOf(subject, ItemModel);
  const action = item && carriesAction(item) ? item : null;
  if (!isAttack && !action) return {};
  const combatant = combatantOf(actor) ?? game.combat?.combatants.find((one) => one.actor === actor);
  const combat = combatant?.parent;
  if (!combat || !isNpc(combatant)) return {};
  // Planning anew at each step of a crowd would take too long.
  if (shown.get(combat)?.at !== changes && !isRunning(combat)) makePlans(foes, combat);
  const key = typeof subject === "string" ? subject : subject.id;
  const isFriendly = !isAttack && !!action && (!hasAction(action) || isHarmless(action));
  const takesTurn = combat.started && !(item instanceof AbilityModel && item.trigger !== "used");
  return {
    targets: targetsFor(shownFor(combatant), key, isFriendly),
    volley: takesTurn ? newVolley(foes, combat) : undefined,
  };
}
