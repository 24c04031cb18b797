// Uses an item that carries an action: finds whom it reaches, and performs it.
import { update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { targetOf, userTargets, type Target } from "../../platform/scene";
import { refuse, t } from "../../platform/text";
import { act, available, defendersAmong, onePerActor, type Moment } from "../../exchange";
import { perform, type Performance } from "../../cards/action/perform";
import { sourceOf } from "../../cards/action/prepare";
import { ActorModel } from "../../models/actor";
import { gameOf, type Posted, type UseOptions } from "../../models/games";
import { ItemModel } from "../../models/item";
import {
  actionOf,
  carriesAction,
  effectsGivenBy,
  hasAction,
  isLamp,
  reachOf,
  supplyUsed,
  type ActionItem,
} from "../../models/item-action";
import { sideOf } from "../../models/sides";
import { ask } from "../dialog";
import { countProblem, whoFields } from "./who";

/** A card is stored for good, so it keeps no more than this many characters of a description. */
const LONGEST_DESCRIPTION = 600;

/** Whether nobody would refuse it: it asks for no roll, harms neither body nor gear, and disables nobody. */
export function isHarmless(item: ActionItem): boolean {
  const { test, damage, wear, notches, conditions = [] } = actionOf(item);
  // What is meant for its user may cost them a condition, as a trance does.
  const effects = reachOf(item) === "self" ? [] : effectsGivenBy(item);
  const caused = [...conditions, ...effects.flatMap(({ statuses }) => statuses)];
  const disables = gameOf(item)?.conditions.some(({ id, harms }) => harms && caused.includes(id));
  return ![test, damage, wear, notches, disables].some(Boolean);
}

export const mostTargetsOf = ({ action }: ActionItem): number =>
  action.reach === "several" || action.radius ? Infinity : 1;

/** Whom an item reaches, given its user's targets. A harmless one falls to its user. Null after a notice. */
function reachedBy(item: ActionItem, user: ActorModel, targets: Target[]): Target[] | null {
  const { action, parent } = item;
  // With no map, an area around its user falls on their targets.
  if (action.radius && (targets.length || action.reach === "self")) return targets;
  if (action.reach === "self" || (!targets.length && isHarmless(item)))
    return [targetOf(user.parent) ?? []].flat();
  if (action.reach === "one" && targets.length > 1)
    return refuse("Action.Problem.onlyOne", { name: parent.name });
  return targets;
}

/** Whether an item would heal a foe who is still targeted from the fight, which is seldom meant. */
function wouldHealFoe(item: ActionItem, { targets }: UseOptions = {}): boolean {
  const { action, parent } = item;
  if (targets || action.reach === "self" || !action.heal || !isHarmless(item) || !parent.parent) return false;
  const side = sideOf(parent.parent);
  return userTargets().some(({ token, actor }) => sideOf(actor, token) * side < 0);
}

/** Whether a click has to ask whom an item is for: it would heal a foe, or its user has too many targets. */
export const isUnclear = (item: ActionItem, options: UseOptions = {}): boolean =>
  wouldHealFoe(item, options) ||
  (!options.targets &&
    item.action.reach === "one" &&
    !item.action.radius &&
    onePerActor(userTargets()).length > 1);

/** Whom an item's dialog starts with. Of too many targets, it guesses none. */
export function firstChecked(
  item: ActionItem,
  own: Target,
  { targets, options }: Moment<ActorModel>,
): Target[] {
  if (wouldHealFoe(item, options) || (!targets.length && isHarmless(item))) return [own];
  return targets.length > mostTargetsOf(item) ? [] : targets;
}

/** Asks whom to use an item on: its user, or any of their targets. Null when it was dismissed. */
export async function askWhom(item: ActionItem, now: Moment<ActorModel>): Promise<Target[] | null> {
  const [playing, own] = [gameOf(now.model), targetOf(now.model.parent)];
  if (!playing || !own) return null;
  const who = whoFields(playing, now.targets.length ? firstChecked(item, own, now) : [own], [
    own,
    ...now.targets,
  ]);
  const chosen = await ask({
    title: t("Card.summary", { name: own.name, title: item.parent.name }),
    confirm: t("Sheet.use"),
    values: who.values,
    groups: () => who.groups,
    preview: (values) => ({
      figures: [],
      problem: countProblem(who.chosen(values).length, mostTargetsOf(item)),
    }),
  });
  return chosen && who.chosen(chosen);
}

/** An item's description as plain text, without its secrets and its small print. */
export function descriptionOf({ notes }: ItemModel, longest = LONGEST_DESCRIPTION): string {
  const { body } = new DOMParser().parseFromString(notes, "text/html");
  for (const part of body.querySelectorAll("section.secret:not(.revealed), .frg-small-print")) part.remove();
  for (const block of body.querySelectorAll("p, li, br")) block.after(" ");
  const words = (body.textContent ?? "").replace(/\s+/g, " ").trim();
  return words.length > longest ? `${words.slice(0, longest)}…` : words;
}

/** Performs an item's action on those that it reaches. `more` gives a spell's or a power's cost, and overrides the rest. */
export async function performItem(
  item: ActionItem,
  { model, targets }: Pick<Moment<ActorModel>, "model" | "targets">,
  more: Partial<Performance> = {},
): Posted {
  const reached = reachedBy(item, model, targets);
  const { name: title, img } = item.parent;
  return (
    reached &&
    perform({
      ...sourceOf(item),
      user: model,
      targets: reached,
      mostTargets: mostTargetsOf(item),
      title,
      img,
      description: descriptionOf(item),
      ...more,
    })
  );
}

/** An item's model, if it has an action. */
function actionItemOf(item: Item | null): ActionItem | null {
  const model = modelOf(item, ItemModel);
  return model && carriesAction(model) && hasAction(model) ? model : null;
}

/** Whether gear has an action and something left to spend on it, with a notice if not. */
function isReady({ model, item }: Moment<ActorModel>): boolean {
  const gear = actionItemOf(item);
  const name = item?.name ?? "";
  if (!gear) return !!refuse("Notice.notUsable", { name });
  const lacking = [{ path: "quantity" as const, item: item?.id ?? "" }, ...supplyUsed(gear)].find(
    (change) => available(model, change) < 1,
  );
  return (
    !lacking ||
    !!refuse(lacking.path === "quantity" ? "Action.Problem.noneLeft" : "Action.Problem.noCharges", { name })
  );
}

/** Uses a piece of gear, and takes one of it or one of its charges. */
export function useGear(clicked: ItemModel, options?: UseOptions): Posted {
  return act<ActorModel, Target[]>({
    kind: "check",
    model: modelOf(clicked.parent.parent, ActorModel),
    subject: clicked.parent,
    options,
    isPossible: isReady,
    alwaysAsks: carriesAction(clicked) && isUnclear(clicked, options),
    async ask(now) {
      const gear = actionItemOf(now().item);
      return gear && (gear.action.reach === "self" ? now().targets : askWhom(gear, now()));
    },
    async post({ model, item, targets }, chosen = targets) {
      const gear = actionItemOf(item);
      // A lamp shines only while it is in use, so lighting it takes it out.
      if (gear && isLamp(gear) && "equipped" in gear && !gear.equipped)
        await update(gear.parent, { "system.equipped": true });
      return (
        gear && performItem(gear, { model, targets: chosen }, { cost: supplyUsed(gear), used: gear.parent })
      );
    },
  });
}

/**
 * Uses an item on the targets that a macro names. One that reaches a single target is used and paid for once for each,
 * until it runs out. Resolves to the first card.
 */
export async function useOnEach(model: ItemModel, options: UseOptions): Posted {
  const item = actionItemOf(model.parent);
  const isSingle =
    !!item && !item.isRider && reachOf(item) === "one" && !item.action.radius && !options.configure;
  const targets = isSingle ? defendersAmong(options.targets ?? []) : [];
  if (targets.length < 2) return model.use(options);
  const cards: ChatMessage[] = [];
  for (const { token, actor } of targets) {
    const card = await model.use({ ...options, targets: [token ?? actor] });
    if (!card) break;
    cards.push(card);
  }
  return cards[0] ?? null;
}
