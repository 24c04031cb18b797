// Plays the NPCs' turns, one after another, by the same steps as the GM's own clicks.
import { onHook } from "../platform/hooks";
import { modelOf } from "../platform/model";
import { valueAt } from "../platform/schema";
import { notify, refuse, t } from "../platform/text";
import { automaticAnswer, CardModel, rowStates, whenWritten } from "../exchange";
import { ActorModel } from "../models/actor";
import type { MoveOptions } from "../models/turns";
import { pending } from "../ui/tracker/pending";
import { useFromRow } from "../ui/tracker/rows";
import { whileTrackersRest } from "../ui/tracker";
import { whileClaimed } from "../models/claim";
import { isOut } from "../models/standing";
import { isNpc } from "./fighters";
import type { FoesGame } from "./game";
import { ordersOf } from "./orders";
import { isStuck, plansIn, type Move, type Plan } from "./plan";

/** How long a step of the tracker is given to end, after its update. */
const STEP_MS = 200;

const momentKey = (foes: FoesGame, combat: Combat): string => Object.values(foes.momentOf(combat)).join(".");

const turnKey = (foes: FoesGame, combat: Combat): string =>
  `${momentKey(foes, combat)} ${combat.combatant?.id}`;

/** A new name for cards that are drawn as one. It also says in which moment their fighters acted. */
export const newVolley = (foes: FoesGame, combat: Combat): string =>
  `${momentKey(foes, combat)} ${foundry.utils.randomID(4)}`;

/** The UUIDs of those who have acted in this moment, by the button or by hand. What was called off does not count. */
function whoHasActed(foes: FoesGame, combat: Combat): Set<string> {
  const [moment, volley] = [Object.entries(foes.momentOf(combat)), `${momentKey(foes, combat)} `];
  const isOfMoment = (card: CardModel): boolean =>
    card.volley.startsWith(volley) ||
    (card.isAttack && moment.every(([key, value]) => valueAt(card, key) === value));
  const cards = game.messages.contents.flatMap((message) => modelOf(message, CardModel) ?? []);
  const standing = cards.filter(
    (card) => isOfMoment(card) && rowStates(card).some(({ withdrawn }) => !withdrawn),
  );
  return new Set(standing.map(({ attacker }) => attacker.uuid));
}

/** One press of the button. */
class Run {
  #moment = "";
  #acted = new Set<string>();
  /** They are kept for as long as they hold, so that each foe does what its row showed. */
  #plans: Map<Combatant, Plan> | null = null;
  /** The last move's actor and attack, and the volley that its copies join. */
  #volley = { move: "", name: "" };

  constructor(
    readonly foes: FoesGame,
    readonly combat: Combat,
  ) {}

  /** Plays up to a player's turn, a foe who needs the GM, or the start of the next round. */
  async play(): Promise<void> {
    const { combat, foes } = this;
    for (const { round } = combat; combat.round === round && game.combats.has(combat.id ?? "");) {
      const [{ combatant }, turn] = [combat, turnKey(foes, combat)];
      if (combatant && !isOut(combatant) && !(isNpc(combatant) && (await this.#takeTurn(combatant)))) return;
      // Someone else has moved the tracker meanwhile.
      if (turnKey(foes, combat) !== turn) return;
      await combat.nextTurn();
      if (turnKey(foes, combat) === turn) return;
    }
  }

  #planOf(combatant: Combatant): Plan | undefined {
    const kept = this.#plans?.get(combatant);
    const holds =
      typeof kept === "string"
        ? kept !== "helpless" && !isStuck(kept)
        : kept?.targets.every((one) => one.combatant.actor && !isOut(one.combatant));
    return holds ? kept : (this.#plans = plansIn(this.foes, this.combat)).get(combatant);
  }

  /** Resolves to whether the tracker may step on. If not, a notice has said why. */
  async #takeTurn(combatant: Combatant): Promise<boolean> {
    const { combat, foes } = this;
    const [before, name] = [modelOf(combatant.actor, ActorModel), combatant.name ?? ""];
    if (before) await whenWritten(before);
    const model = modelOf(combatant.actor, ActorModel);
    if (!model || model.isHelpless) return true;
    if (foes.mayAttack?.(model, combat) === false)
      return pending(combatant).every(automaticAnswer) || !!refuse("Foes.mustAnswer", { name });
    if (ordersOf(combatant).isHeld) return true;
    if (this.#moment !== momentKey(foes, combat)) {
      this.#moment = momentKey(foes, combat);
      this.#acted = whoHasActed(foes, combat);
      this.#plans = null;
    }
    if (this.#acted.has(model.parent.uuid)) {
      notify("info", t("Foes.hasActed", { name }));
      return true;
    }
    const plan = this.#planOf(combatant);
    if (typeof plan === "object") return this.#make(combatant, plan);
    return !isStuck(plan) || !!refuse(`Foes.Stuck.${plan}`, { name });
  }

  async #make(
    combatant: Combatant,
    { key, name, situation, times = 1, targets, heals }: Move,
  ): Promise<boolean> {
    const move = `${combatant.actorId} ${name}`;
    if (this.#volley.move !== move || !this.#volley.name.startsWith(`${this.#moment} `))
      this.#volley = { move, name: newVolley(this.foes, this.combat) };
    const aimed = targets.map(({ token, model }) => token ?? model.parent);
    for (let made = 0; made < times && !targets.every((one) => isOut(one.combatant)); made++) {
      const card = await useFromRow(combatant, key, { targets: aimed, situation, volley: this.#volley.name });
      if (!card) return made > 0 || !!refuse("Foes.failed", { name: combatant.name ?? "", attack: name });
      // The next blow must know whether this one has felled its target.
      for (const { model } of targets) await whenWritten(model);
    }
    if (heals) this.#plans = null;
    return true;
  }
}

const running = new Set<Combat>();

export const isRunning = (combat: Combat): boolean => running.has(combat);

async function run(foes: FoesGame, combat: Combat): Promise<void> {
  const turn = turnKey(foes, combat);
  let stoppedAt = "";
  // Another tab may have played this turn, and ended, while the claim was on its way.
  const play = async (): Promise<void> => {
    if (turnKey(foes, combat) === turn) await new Run(foes, combat).play();
    stoppedAt = turnKey(foes, combat);
  };
  running.add(combat);
  await whileTrackersRest(async () => {
    if (!(await whileClaimed(combat, play))) refuse("Foes.running");
  }).finally(() => running.delete(combat));
  // A player may have ended their turn while the claim was being given back.
  if (stoppedAt && turnKey(foes, combat) !== stoppedAt) playOn(combat);
}

const isPlayersTurn = ({ combatant }: Combat): boolean =>
  !!combatant && !isNpc(combatant) && !isOut(combatant);

/** The combats that are played on after each player's turn, and the round for which that holds. */
const playingOn = new WeakMap<Combat, { foes: FoesGame; round: number }>();

function playOn(combat: Combat): void {
  const { foes, round } = playingOn.get(combat) ?? {};
  if (foes && round === combat.round && !running.has(combat) && !isPlayersTurn(combat))
    run(foes, combat).catch(console.error);
}

onHook("updateCombat", (combat: Combat, _changes: object, { direction }: MoveOptions) => {
  if (playingOn.get(combat)?.round !== combat.round || direction === -1) playingOn.delete(combat);
  // A combat takes no step until the one that brought this update has ended.
  else if (direction && !running.has(combat)) setTimeout(() => playOn(combat), STEP_MS);
});

/** With `playsOn` it goes on by itself for the rest of the round, whenever a player's turn ends. */
export async function playFoes(foes: FoesGame, combat: Combat | null, playsOn: boolean): Promise<unknown> {
  if (!combat?.started) return refuse("Foes.noCombat");
  if (running.has(combat)) return refuse("Foes.running");
  const { combatant, turns } = combat;
  if (!turns.some((one) => isNpc(one) && !isOut(one))) return refuse("Foes.noFoes");
  if (playsOn) playingOn.set(combat, { foes, round: combat.round });
  else playingOn.delete(combat);
  if (playsOn) notify("info", t("Foes.playsOn"));
  if (!isPlayersTurn(combat)) return run(foes, combat);
  return playsOn || refuse("Foes.notTheirTurn", { name: combatant?.name ?? "" });
}
