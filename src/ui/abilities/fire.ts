// Posts the card of an ability that fires by itself: its action, or else a reminder.
import { privacyOf, type Privacy } from "../../platform/chat";
import { modelOf } from "../../platform/model";
import { withRetries } from "../../platform/queue";
import { targetOf, tokenOf } from "../../platform/scene";
import { t } from "../../platform/text";
import type { AbilityModel, TimeOfUse } from "../../models/ability";
import type { ActorModel } from "../../models/actor";
import { inRadius, isLeftOut } from "../../models/area";
import type { Posted } from "../../models/games";
import { hasAction } from "../../models/item-action";
import {
  cardOf,
  CardModel,
  entryOfCause,
  hasLapsed,
  historyAt,
  isGone,
  isTwin,
  ownersOf,
  postCard,
  type CardPost,
  type Cause,
} from "../../exchange";
import { aimOf } from "../../cards/ability/aim";
import type { Reminded } from "../../cards/ability/card";
import { perform, type Performance } from "../../cards/action/perform";
import { sourceOf } from "../../cards/action/prepare";
import { listText } from "../../cards/action/text";
import { rowIdOf } from "../../cards/upkeep";
import { descriptionOf } from "../actions/item";
import { cardFields, performanceOf, toOwners, whyNotReady } from "./use";

export interface Firing {
  ability: AbilityModel;
  bearer: ActorModel;
  time: TimeOfUse;
  /** The same on every client. See `AbilityCardModel`. */
  root: string;
  cause?: Cause;
  /** The card of that cause. */
  card?: CardModel | null;
}

/**
 * The nonce for a firing's card, which makes two tabs' cards one. Null if the ability has fired for this root and that
 * stands, which is what ends a loop of abilities that set each other off.
 */
function nonceFor({ ability, bearer, root }: Firing): string | null {
  for (let count = 0; ; count++) {
    const nonce = [root, rowIdOf(bearer), ability.parent.id, count].join("-");
    const [earlier] = ownersOf(bearer.parent).flatMap(({ id }) => cardOf(historyAt(nonce + id)) ?? []);
    if (!earlier) return nonce;
    // A reminder may still stand for other copies.
    if (!hasLapsed(earlier) && !(earlier.setOffBy && isGone(earlier.setOffBy))) return null;
  }
}

/** The weapon whose hit set it off is the one to notch. An area notches whatever each holds. */
function struckWith({ ability, card, cause }: Firing): { weapon?: string } {
  const row = card?.allRows.find(({ id }) => id === cause?.row);
  const isForStriker = ability.action.reach === "one" && !ability.action.radius;
  return { weapon: row && isForStriker ? card?.struckWith?.(row).weapon : undefined };
}

/** It is as private as its cause, and a hidden foe's is the GM's. The roll mode of whoever posts it has no say. */
function privacyFor({ bearer: { parent: actor }, card }: Firing): Privacy {
  if (!actor.hasPlayerOwner && tokenOf(actor)?.hidden) return toOwners(actor);
  return card ? privacyOf(card.parent) : { whisper: [], blind: false };
}

/** Its action or, where it has none or has nobody to fall on, a reminder. Null if nobody is in its radius. */
function performanceFor(firing: Firing): (Performance & { isReminder?: true }) | null {
  const { ability, bearer, card = null } = firing;
  const { parent: actor } = bearer;
  const common = { user: bearer, title: ability.parent.name, img: ability.parent.img, isAutomatic: true };
  const own = { ...common, ...performanceOf(ability, bearer) };
  const reminder = { action: {}, targets: [targetOf(actor) ?? []].flat(), privacy: toOwners(actor) };
  if (!hasAction(ability)) return { ...own, ...reminder, isReminder: true };
  const targets = aimOf(ability, bearer, card);
  if (!targets.length) {
    const description = `${t("Ability.nobody")} ${descriptionOf(ability)}`.trim();
    return { ...common, ...reminder, description, isReminder: true };
  }
  const [{ radius, reach, spares }, token] = [ability.action, tokenOf(actor)];
  const isAlone =
    radius &&
    reach === "self" &&
    token &&
    inRadius(token, radius).every((one) => isLeftOut(one.actor, actor, spares.allies));
  return isAlone
    ? null
    : { ...sourceOf(ability), ...own, ...struckWith(firing), targets, privacy: privacyFor(firing) };
}

/** Dying does not hinder what fires on death or on a hit. What a wound sets off says if the wound knocked it out. */
function hindrancesOf({ ability, bearer, cause }: Firing): CardModel["hindrances"] {
  if (ability.trigger !== "wounded" || !cause) return [];
  const fate = entryOfCause(cause)?.fate;
  const isOut = fate === "bleeding" || fate === "unconscious" || bearer.dying.unconscious;
  return isOut ? [{ kind: "unconscious", item: "" }] : [];
}

async function fireOne(firing: Firing, performance: Performance, copies: Reminded[]): Promise<void> {
  const { ability, bearer, time, root, cause = null } = firing;
  const nonce = nonceFor(firing);
  if (!nonce || whyNotReady(ability, bearer, time)) return;
  const { trigger } = ability;
  const reminds = listText([...new Set(copies.map(({ name }) => name))]);
  const fields = {
    ...cardFields(ability, time),
    trigger,
    cause,
    root,
    reminds,
    copies,
    nonce,
    hindrances: hindrancesOf(firing),
  };
  const post = async (card: CardPost<"action">): Posted => {
    const rows = card.system.rows.map((row, index) => ({ ...row, id: String(index) }));
    const system = { ...card.system, ...fields, rows };
    const posted = await withRetries(
      () => postCard(null, bearer, { ...card, type: "ability", system }),
      () => nonceFor(firing) === nonce,
    );
    const model = modelOf(posted, CardModel);
    // Its dice are not those that count, and a reload may find the log in another order.
    if (model && isTwin(model)) await model.parent.delete();
    return posted;
  };
  await perform({ ...performance, post });
}

/** Fires those that are ready, in turn. Copies that would give the same reminder give one. */
export async function fire(firings: Firing[]): Promise<void> {
  const groups = new Map<unknown, { first: Firing; performance: Performance; copies: Reminded[] }>();
  for (const firing of firings) {
    const performance = performanceFor(firing);
    if (!performance) continue;
    const { isReminder, title, description, privacy, targets } = performance;
    // Each copy counts its own uses of what a wound sets off.
    const isShared = isReminder && !(firing.cause && firing.ability.isLimited);
    const key = isShared ? JSON.stringify([title, description, privacy]) : firing;
    const group = groups.get(key) ?? { first: firing, performance, copies: [] };
    if (isReminder) group.copies.push({ name: targets[0]?.name ?? "", cause: firing.cause });
    groups.set(key, group);
  }
  for (const { first, performance, copies } of groups.values()) await fireOne(first, performance, copies);
}
