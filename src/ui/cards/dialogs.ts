// The dialogs that a card opens: the GM's ruling, and its targets.
import { post } from "../../platform/chat";
import { actorAt } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { candidates, userTargets, type Target } from "../../platform/scene";
import { refuse, t } from "../../platform/text";
import {
  CardModel,
  latestState,
  onePerActor,
  replyTo,
  retarget,
  targetCountProblem,
  rulesOf,
  type RowState,
} from "../../exchange";
import { optionsOf } from "../field";
import { actionRules } from "../../cards/action/rules";
import { ActionCardModel } from "../../cards/action/card";
import { ActorModel } from "../../models/actor";
import { ask } from "../dialog";
import { controlsOf } from "./controls";

/** Half and double of what the dice gave, each as a button. Half rounds as it does for a defense. */
function scalingsOf(state: RowState): { label: string; values: { damage: number } }[] {
  const rolled = rulesOf(state).rolledDamage?.(state);
  if (!rolled || !state.defender) return [];
  const half = actionRules(state.defender.game).roundWound(rolled / 2);
  return Object.entries({ half, double: 2 * rolled }).map(([key, damage]) => ({
    label: t(`Ruling.${key}`, { damage }),
    values: { damage },
  }));
}

export async function adjust(state: RowState): Promise<void> {
  const outcomes = optionsOf(["rolled", "hit", "miss"], "Ruling.Outcome");
  const ruling = await ask({
    title: t("Ruling.title", { name: state.row.name }),
    confirm: t("Ruling.confirm"),
    alternatives: scalingsOf(state),
    values: { choice: state.ruling?.outcome ?? "rolled", damage: state.ruling?.damage ?? null },
    groups: () => [
      {
        fields: [
          { name: "choice", label: t("Ruling.outcome"), options: outcomes },
          {
            name: "damage",
            label: t("Ruling.amount"),
            hint: t("Ruling.amountHint"),
            number: { min: 0, nullable: true },
          },
        ],
      },
    ],
  });
  if (!ruling) return;
  const now = latestState(state);
  if (now && controlsOf(now).adjust)
    await post(replyTo(now, { kind: "ruling", ...ruling }, t("Reply.ruling")));
  else refuse("Notice.staleCard");
}

/** Those whom a card is aimed at now. */
const targetsOn = ({ allRows }: CardModel): Target[] =>
  allRows.flatMap(({ uuid, name, withdrawn }) => {
    const actor = actorAt(uuid);
    return actor && !withdrawn ? { actor, name, token: actor.token } : [];
  });

/** Picks the targets anew, starting from the user's own. An area starts from those who are in it, and can take its user. */
export async function askForTargets(exchange: CardModel): Promise<void> {
  const isArea = exchange instanceof ActionCardModel && !!exchange.action?.radius;
  const isConcealed = ({ actor }: Target): boolean =>
    isArea && exchange.allRows.some((row) => row.uuid === actor.uuid && exchange.conceals(row));
  const start = (isArea ? targetsOn(exchange) : userTargets()).filter(({ actor }) =>
    modelOf(actor, ActorModel),
  );
  const aimed = start.filter((target) => !isConcealed(target));
  const choices = onePerActor([...aimed, ...candidates()]).filter(
    ({ actor }) => (isArea || actor.uuid !== exchange.attacker.uuid) && modelOf(actor, ActorModel),
  );
  if (!choices.length) return void refuse("Notice.nobodyToTarget");
  const current = (uuid: string): boolean =>
    exchange.allRows.some((row) => row.uuid === uuid && !row.withdrawn);
  const most = exchange.mostTargets ?? Infinity;
  const isChecked = (uuid: string, index: number): boolean =>
    aimed.length ? index < aimed.length && aimed.length <= most : current(uuid);
  const picked = await ask({
    title: t("Card.retarget"),
    confirm: t("Card.setTargets"),
    values: Object.fromEntries(choices.map(({ actor }, index) => [index, isChecked(actor.uuid, index)])),
    groups: () => [{ fields: choices.map(({ name }, index) => ({ name: String(index), label: name })) }],
    preview(values) {
      const { length } = Object.values(values).filter(Boolean);
      return { figures: [], problem: targetCountProblem(exchange, length) };
    },
  });
  if (!picked) return;
  const card = modelOf(game.messages.get(exchange.parent.id ?? ""), CardModel);
  if (!card) return void refuse("Notice.staleCard");
  await retarget(card, [...choices.filter((_, index) => picked[index]), ...start.filter(isConcealed)]);
}
