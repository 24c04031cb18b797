// Whom each NPC means to attack, and with what: the forecast's choice among what it can see and reach.
import type { ForecastAction } from "../rules/forecast/action";
import type { Entrant, Fighter, ForecastWeapon } from "../rules/forecast/engine";
import { isWithin } from "../platform/map";
import { modelOf } from "../platform/model";
import { areNeighbors, yardsBetween } from "../platform/scene";
import { AbilityModel } from "../models/ability";
import { inRadius } from "../models/area";
import { ItemModel } from "../models/item";
import { actionOf, carriesAction } from "../models/item-action";
import { SIDE, sideOf } from "../models/sides";
import { attacksOf, enginesOf, isNpc, rankedOn, standingIn, type Member } from "./fighters";
import type { Clicks, FoesGame } from "./game";
import { ordersOf, type Orders } from "./orders";

export interface Move extends Clicks {
  name: string;
  targets: Member[];
  heals: boolean;
}

/** Why an NPC makes no move. Each has a text under `FRG.Foes.Idle`. */
export type Idle = "hidden" | "neutral" | "helpless" | "surprised" | "slow" | Stuck;

/** The reasons that the GM has to decide on. */
const STUCK = ["noEnemy", "unseen", "noAttack", "outOfReach", "shaken"] as const;
type Stuck = (typeof STUCK)[number];

export type Plan = Move | Idle;

export const isStuck = (plan: Plan | undefined): boolean => STUCK.some((reason) => reason === plan);

/** A fight as it stands, while its plans are made. */
interface Field {
  foes: FoesGame;
  members: Member[];
  engineAt: ReturnType<typeof enginesOf>;
  /** Whom each attacks already, or is about to. */
  opponents: Map<Member, Member | undefined>;
}

/** Given to enemies, whose own attacks play no part in a plan. */
const NO_CHOICES = new Map<Fighter, ForecastWeapon[]>();
/** Tactics with no healing among them. */
const ONLY_ATTACKS = [{ id: "", name: "" }];

/** Without a map, everyone sees everyone. Our ruling: the blind find only a neighbor. */
function sees({ token: from, model: own }: Member, { token: to, model }: Member): boolean {
  if (to?.hidden || model.parent.statuses.has("invisible")) return false;
  if (own.parent.statuses.has("blind") && !areNeighbors(from, to)) return false;
  return !from || !to || isWithin(Infinity, from, to);
}

const yardsTo = (one: Member, other: Member): number | null => {
  const yards = yardsBetween(one.token, other.token, { quiet: true });
  return yards && Math.round(yards);
};

/** The circle of an item's action, if it has one. */
function areaOf(
  { model }: Member,
  key: string,
): (Pick<ForecastAction, "spares"> & { feet: number; isAroundUser: boolean }) | null {
  const item = modelOf(model.parent.items.get(key), ItemModel);
  if (!item || !carriesAction(item) || item.isRider) return null;
  const { radius, spares } = actionOf(item);
  return radius ? { feet: radius, spares, isAroundUser: item.action.reach === "self" } : null;
}

/** Whether an attack gets to an enemy from here, and catches none of its user's own side. */
function isInRange({ foes }: Field, self: Member, attack: ForecastWeapon, { token, model }: Member): boolean {
  if (!self.token || !token) return true;
  const area = areaOf(self, attack.id);
  if (!area) return foes.reaches?.(attack, self.token, token) ?? true;
  const caught = inRadius(area.isAroundUser ? self.token : token, area.feet);
  const hitsFriend = caught.some(
    (one) => one.token !== self.token && sideOf(one.actor, one.token) === self.side,
  );
  return (
    caught.some(({ actor }) => actor === model.parent) && (!hitsFriend || !!area.spares?.includes("allies"))
  );
}

function moveOf({ foes }: Field, self: Member, use: ForecastWeapon | { id: string }, all: Member[]): Move {
  // A circle finds the rest by itself.
  const targets = self.token && areaOf(self, use.id) ? all.slice(0, 1) : all;
  if ("ready" in use) return { ...foes.clicksFor(self.model, use), name: use.name, targets, heals: false };
  return { key: use.id, name: self.model.parent.items.get(use.id)?.name ?? "", targets, heals: true };
}

/** Asks the forecast what a fighter does, given the attacks that it has on each enemy. The first enemy wins a tie. */
function forecastMove(
  field: Field,
  self: Member,
  choices: Map<Member, ForecastWeapon[]>,
  mayHeal: boolean,
): Move | null {
  const friends = field.members.filter((one) => one !== self && one.side === self.side);
  const everyone = [self, ...friends, ...choices.keys()];
  const own = new Map([...choices].map(([{ seen }, attacks]) => [seen, attacks]));
  const entrants = everyone.map((one): Entrant<Fighter> => {
    if (choices.has(one))
      return { fighter: one.seen, side: 1, choices: NO_CHOICES, closeChoices: NO_CHOICES };
    const fighter = one === self && !mayHeal ? { ...one.fighter, tactics: ONLY_ATTACKS } : one.fighter;
    return { fighter, side: 0, choices: own, closeChoices: own };
  });
  const places = new Map<Member | undefined, number>(everyone.map((one, place) => [one, place]));
  const asked = {
    who: 0,
    foes: everyone.map((one) => places.get(field.opponents.get(one)) ?? null),
    waiting: waitingOf(self),
  };
  const turn = field.engineAt(null).planTurn(entrants, ["spread", "spread"], asked, (faces) => faces);
  const move =
    turn &&
    moveOf(
      field,
      self,
      turn.use,
      turn.targets.flatMap((place) => everyone[place] ?? []),
    );
  const isOutOfSight =
    move?.heals && !move.targets.every((patient) => patient === self || sees(self, patient));
  return isOutOfSight ? forecastMove(field, self, choices, false) : move;
}

const waitingOf = ({ model }: Member): string[] =>
  model.itemsOf(AbilityModel).flatMap(({ isReady, parent }) => (isReady ? [] : (parent.id ?? "")));

/** The move on one of these enemies, or why there is none. Our ruling: a foe turns to a neighbor before anyone else. */
function moveOn(field: Field, self: Member, enemies: Member[], { attack, target }: Orders): Plan {
  const { foes, engineAt } = field;
  const hindrances = new Map(attacksOf(self.fighter).map((one) => [one, foes.hindrance?.(self.model, one)]));
  const usableOn = (enemy: Member, yards: number | null): ForecastWeapon[] =>
    rankedOn(self, enemy, { yards, weapon: attack, foes: enemies.length }, engineAt).filter(
      (one) => (!attack || one.id === attack) && !hindrances.get(one),
    );
  const mayHeal = !attack && !target;
  const inRange = enemies
    .map((enemy) => ({ enemy, yards: yardsTo(self, enemy) }))
    .sort((a, b) => (a.yards ?? 0) - (b.yards ?? 0))
    .map(({ enemy, yards }): [Member, ForecastWeapon[]] => [
      enemy,
      usableOn(enemy, foes.reaches ? yards : null).filter((one) => isInRange(field, self, one, enemy)),
    ])
    .filter(([, attacks]) => attacks.length);
  const near = inRange.filter(([{ token }]) => areNeighbors(self.token, token));
  const move = forecastMove(field, self, new Map(near.length ? near : inRange), mayHeal);
  if (move) return move;
  if ([...hindrances.values()].includes("slow")) return "slow";
  const closeUp = new Map(enemies.map((enemy) => [enemy, usableOn(enemy, null)]));
  return forecastMove(field, self, closeUp, false) ? "outOfReach" : "noAttack";
}

/** Whether a fighter still has an attack: it is not empty, broken, used up, waiting or too dear. */
function isLeft(field: Field, self: Member, attack: ForecastWeapon): boolean {
  const hindrance = field.foes.hindrance?.(self.model, attack);
  if (hindrance) return hindrance === "slow";
  const anyone = field.members.find((one) => one !== self);
  return !!anyone && !!forecastMove(field, self, new Map([[anyone, [attack]]]), false);
}

function planOf(field: Field, self: Member): Plan {
  const { members, foes } = field;
  const { combatant, model, token, side, fighter } = self;
  const orders = ordersOf(combatant);
  // An order lapses with its target, and with its weapon.
  const target = members.find((one) => one.combatant.id === orders.target);
  const attack = attacksOf(fighter).find((one) => one.id === orders.attack && isLeft(field, self, one));
  const told = { ...orders, target: target ? orders.target : "", attack: attack?.id ?? "" };
  if (model.isHelpless) return "helpless";
  if (target && attack)
    return foes.hindrance?.(model, attack) ? "slow" : moveOf(field, self, attack, [target]);
  if (target) return moveOn(field, self, [target], told);
  if (token?.hidden) return "hidden";
  if (side === SIDE.neutral) return "neutral";
  if (model.parent.statuses.has("surprised")) return "surprised";
  if (["afraid", "stunned"].some((id) => model.parent.statuses.has(id))) return "shaken";
  const enemies = members.filter((one) => one.side === -side);
  const seen = enemies.filter((enemy) => sees(self, enemy));
  if (!seen.length) return enemies.length ? "unseen" : "noEnemy";
  return moveOn(field, self, seen, told);
}

/** The plan of each NPC who stands. It rolls nothing, so the same fight gives the same plans. */
export function plansIn(foes: FoesGame, combat: Combat): Map<Combatant, Plan> {
  const plans = new Map<Combatant, Plan>();
  if (!combat.turns.some(isNpc)) return plans;
  const members = standingIn(foes, combat);
  const byActor = new Map<Actor | undefined, Member>(members.map((one) => [one.model.parent, one]));
  const opponents = new Map(members.map((one) => [one, byActor.get(foes.opponentOf?.(one.model))]));
  const field = { foes, members, opponents, engineAt: enginesOf(foes) };
  for (const member of members.filter(({ combatant }) => isNpc(combatant))) {
    const plan = planOf(field, member);
    plans.set(member.combatant, plan);
    if (typeof plan !== "string" && !plan.heals) opponents.set(member, plan.targets[0]);
  }
  return plans;
}
