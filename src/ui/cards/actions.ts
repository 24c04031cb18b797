import { update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { candidates, userTargets } from "../../platform/scene";
import { closest } from "../../platform/templates";
import { refuse, t } from "../../platform/text";
import { ask } from "../dialog";
import { answer, answerAll, undo } from "../../exchange/answer";
import { targetStates, type TargetState } from "../../exchange/target-state";
import { controlsOf, mayRetarget } from "./view";
import { ExchangeModel } from "../../exchange/model";
import { mayTarget } from "../../exchange/post";
import { postReply } from "../../exchange/reply";

async function adjust(state: TargetState): Promise<void> {
  const outcomes = Object.fromEntries(
    ["rolled", "hit", "miss"].map((key) => [key, t(`Ruling.Outcome.${key}`)]),
  );
  const ruling = await ask({
    title: t("Ruling.title", { name: state.row.name }),
    confirm: t("Ruling.confirm"),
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
  if (ruling) await postReply(state, { kind: "ruling", ...ruling }, t("Reply.ruling"));
}

/** Picks the targets anew, starting from the user's own. Only a GM can take back a row that has been answered. */
async function retarget(exchange: ExchangeModel): Promise<void> {
  const aimed = userTargets();
  const choices = [
    ...new Map([...aimed, ...candidates()].map((target) => [target.actor.uuid, target])).values(),
  ].filter(({ actor }) => actor.uuid !== exchange.attacker.uuid);
  if (!choices.length) return void refuse("Notice.nobodyToTarget");
  const current = (uuid: string): boolean =>
    exchange.allRows.some((row) => row.uuid === uuid && !row.withdrawn);
  const picked = await ask({
    title: t("Card.retarget"),
    confirm: t("Card.setTargets"),
    values: Object.fromEntries(
      choices.map(({ actor }, index) => [index, aimed.length ? index < aimed.length : current(actor.uuid)]),
    ),
    groups: () => [{ fields: choices.map(({ name }, index) => ({ name: String(index), label: name })) }],
  });
  if (!picked) return;
  if (!game.messages.has(exchange.parent.id ?? "")) return void refuse("Notice.staleCard");
  const targets = choices.filter((_, index) => picked[index]);
  if (!targets.every((target) => mayTarget(exchange.attackerModel, target))) return;

  const kept = targetStates(exchange).flatMap(({ row, answer, entry, attempt }) => {
    if (!row.uuid) return [];
    const wanted = targets.some(({ actor }) => actor.uuid === row.uuid);
    const locked = !game.user.isGM && (answer || entry || attempt > 0) && wanted === row.withdrawn;
    if (locked) refuse("Notice.alreadyAnswered", { name: row.name });
    return [{ ...row, withdrawn: locked ? row.withdrawn : !wanted }];
  });
  const added = targets.filter(({ actor }) => !kept.some(({ uuid }) => uuid === actor.uuid));
  const rows = [...kept, ...added.flatMap((target) => exchange.rowAgainst?.(target) ?? [])];
  if (rows.length) await update(exchange.parent, { "system.rows": rows });
}

async function act(exchange: ExchangeModel, button: HTMLElement, shift: boolean): Promise<unknown> {
  const { action, answer: configured } = button.dataset;
  if (action === "retarget" && mayRetarget(exchange)) return retarget(exchange);
  const states = targetStates(exchange);
  if (action === "answerAll") return answerAll(states);

  const { row, attempt } = closest(button, "[data-row]")?.dataset ?? {};
  const state = states.find((one) => one.row.id === row && one.attempt === Number(attempt));
  const may = state && controlsOf(state);
  if (action === "undo" && state && may?.undo) return undo(state);
  if (action === "adjust" && state && may?.adjust) return adjust(state);
  const offer = may?.answer && state?.offers.find(({ id }) => id === (configured ?? action));
  if (!state || !offer) return refuse("Notice.staleCard");
  const configure = !!offer.configurable && exchange.parent.isContentVisible && (!!configured || shift);
  return answer(state, offer, { configure });
}

export async function press(message: ChatMessage, button: HTMLElement, shift: boolean): Promise<void> {
  const exchange = modelOf(message, ExchangeModel);
  try {
    if (exchange) await act(exchange, button, shift);
  } catch (error) {
    console.warn(error);
    refuse("Notice.notSent");
  }
}
