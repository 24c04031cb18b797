import { nonZero, type Change } from "../../rules/changes";
import { payUpkeep } from "../../rules/iconoclast";
import { update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { valueAt } from "../../platform/schema";
import type { Target } from "../../platform/scene";
import { refuse } from "../../platform/text";
import { act, available, statesOn, watched, type Moment } from "../../exchange";
import { postUse, UseCardModel } from "../../cards/use";
import type { Posted, UseOptions } from "../../models/games";
import { hasAction } from "../../models/item-action";
import { isOverAfter, roundsLasted, runOf, type Span } from "../../models/time";
import { askWhom, isUnclear, performItem } from "../../ui/actions/item";
import { IconModel } from "../models/icon";
import { PowerModel } from "../models/item";

/** Whether a power is on, or a card that switches it on is being applied. */
function isOn(model: IconModel, id: string): boolean {
  const switchesOn = (card: UseCardModel): boolean =>
    card.rows.some(({ changes }) => changes.some(({ item, path }) => item === id && path === "equipped")) &&
    statesOn(card, model.parent.uuid).some(({ status }) => status === "applying");
  return (
    available(model, { item: id, path: "equipped" }) > 0 ||
    watched(model.parent.uuid).some((card) => card instanceof UseCardModel && switchesOn(card))
  );
}

async function postPower({ model, item, targets }: Moment<IconModel>, chosen = targets): Posted {
  const power = modelOf(item, PowerModel);
  if (!power) return null;
  const { cost, isEquippedByUse, parent } = power;
  const [id, name] = [parent.id ?? "", parent.name];
  // One that has run out has to be off, for its time to start as it is switched on.
  if (power.isSwitchedOn && !power.equipped) await update(parent, { "system.equipped": false });
  const wasOn = isEquippedByUse && isOn(model, id);
  if (wasOn && !hasAction(power)) return refuse("Icon.Notice.alreadyOn", { name });
  const left = available(model, { path: "meta.value" });
  if (cost > 0 && left < cost) return refuse("Icon.Notice.noMeta", { name, cost, left });
  const spent = nonZero([{ path: "meta.value", delta: -cost }]);
  const changes: Change[] = isEquippedByUse && !wasOn ? [{ item: id, path: "equipped", delta: 1 }] : [];
  if (!hasAction(power))
    return postUse({ title: name, img: parent.img, user: model, price: spent, target: { model, changes } });
  // The switch is part of the cost, so it counts from the click and a second click finds the power on.
  const card = await performItem(power, { model, targets: chosen }, { cost: [...spent, ...changes] });
  const used = card ? power.usedFor(Number(valueAt(card, "system.action.seconds")) || 0) : {};
  if (Object.keys(used).length) await update(parent, used);
  return card;
}

/** Spends a power's cost in Meta, performs its action and switches its effects on, as one card. */
export function usePower(clicked: PowerModel, options?: UseOptions): Posted {
  return act<IconModel, Target[]>({
    kind: "check",
    model: modelOf(clicked.parent.parent, IconModel),
    subject: clicked.parent,
    options,
    alwaysAsks: isUnclear(clicked, options),
    ask: clicked.reachesOthers ? (now) => askWhom(clicked, now()) : undefined,
    post: postPower,
  });
}

const keptUp = (model: IconModel): PowerModel[] =>
  model.itemsOf(PowerModel).filter(({ upkeep, isSwitchedOn }) => upkeep > 0 && isSwitchedOn);

const switchOff = ({ parent }: PowerModel): Change => ({
  item: parent.id ?? "",
  path: "equipped",
  delta: -1,
});

/** Ends the powers that cost Meta each round. */
export const dropPowers = (model: IconModel): Change[] => keptUp(model).map(switchOff);

/** What a span costs for the powers that were on. One ends with its action's duration, or when it cannot be paid. */
export function powerUpkeep(model: IconModel, span: Span): Change[] {
  const powers = keptUp(model).map((power) => {
    const { upkeep, ownEffects, lastUse } = power;
    const rounds = roundsLasted(ownEffects.length ? ownEffects.map(runOf) : [lastUse], span);
    return { power, upkeep, rounds, isOver: !!lastUse && isOverAfter(lastUse, span) };
  });
  const { paid, unpaid } = payUpkeep(powers, model.meta.value);
  const ended = powers.filter((one) => one.isOver || unpaid.includes(one));
  return [{ path: "meta.value", delta: -paid }, ...ended.map(({ power }) => switchOff(power))];
}
