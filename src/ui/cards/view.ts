import { isUndone } from "../../rules/decision";
import { actorAt, owns } from "../../platform/documents";
import { percent, t } from "../../platform/text";
import { automaticAnswer, isMineToAnswer } from "../../exchange/answer";
import {
  changeLines,
  type Audience,
  type CardContent,
  type Line,
  type RowContent,
} from "../../exchange/card-content";
import { costEntry } from "../../exchange/costs";
import { wasEdited } from "../../exchange/lost-cards";
import type { ExchangeModel, TargetState } from "../../exchange/model";
import { repliesTo } from "../../exchange/reply";
import { mayRetarget } from "../../exchange/retarget";
import { isEntitled, isTrusted, mayCallOff, mayUndo } from "../../exchange/rights";
import { isMisstated, memoOf, targetStates } from "../../exchange/target-state";
import { ownersOf, writerOf } from "../../exchange/writer";

const MOST_ATTEMPTS_SHOWN = 10;

function canUndo(state: TargetState): boolean {
  const { exchange, row, status, entry } = state;
  if (status === "open") return mayCallOff(game.user, exchange, row);
  if (status === "missed" && state.ruling?.outcome) return game.user.isGM;
  const hasOnlyCost = (): boolean => !isUndone(state) && !!costEntry(exchange)?.changes.length;
  const isLastResort = (): boolean =>
    status === "withdrawn" && exchange.allRows.every(({ withdrawn }) => withdrawn);
  const undoable =
    status === "settled"
      ? !!entry
      : (["missed", "untargeted", "gone"].includes(status) || isLastResort()) && hasOnlyCost();
  return undoable && mayUndo(game.user, exchange, row);
}

/** What this user may do with a row now. The click handler asks again, as a card can be stale. */
export function controlsOf(state: TargetState): { answer: boolean; undo: boolean; adjust: boolean } {
  const { exchange, status, defender, entry } = state;
  const live = !exchange.isNewer;
  const takesRuling = status === "missed" || status === "open" || (status === "settled" && !!entry);
  return {
    answer: live && status === "open" && !!defender?.parent.isOwner,
    undo: live && canUndo(state),
    adjust: live && exchange.isAttack && game.user.isGM && takesRuling && !!defender,
  };
}

/** Whether a card has a row that concerns this user, who must see it however private the roll. */
export const concernsUser = (exchange: ExchangeModel): boolean =>
  !exchange.isHeld && exchange.allRows.some(({ uuid }) => uuid && owns(game.user, actorAt(uuid)));

/** Whether any of a card's rows is in a ledger. A GM can read such a card whoever it is whispered to. */
export const hasChangedActors = (exchange: ExchangeModel): boolean =>
  !!costEntry(exchange) || targetStates(exchange).some(({ entry }) => entry);

function statusText(state: TargetState): string {
  const { status, defender, row, exchange } = state;
  const { module } = memoOf(state.entry);
  if (wasEdited(state)) return t("Status.edited");
  if (status === "settled")
    return module ? t(`Status.${module}`) : defender?.parent.isOwner && !state.entry ? t("Status.past") : "";
  if (status === "withdrawn" && !exchange.takesTargets) return t("Status.calledOff");
  if (status === "missed" || (status === "untargeted" && !exchange.isAttack)) return "";
  if (!defender || (status !== "open" && status !== "applying"))
    return t(`Status.${status}`, { name: row.name });
  const owners = ownersOf(defender.parent);
  const names = (owners.some(({ isGM }) => !isGM) ? owners.filter(({ isGM }) => !isGM) : owners).map(
    ({ name }) => name,
  );
  if (!writerOf(defender.parent)) return t("Status.absent", { names: names.join(", ") });
  if (status === "applying") return t("Status.applying");
  if (!defender.parent.isOwner) return t("Status.open", { names: names.join(", ") });
  if (!isTrusted(exchange) && exchange.attackerModel) return t("Status.untrusted");
  if (isMisstated(state)) return t("Status.misstated", { name: row.name });
  return automaticAnswer(state) && exchange.isDue?.(state) === false ? t("Status.standing") : "";
}

function rulingText({ ruling }: TargetState): string[] {
  if (!ruling) return [];
  const { by: name, outcome, damage } = ruling;
  return [
    outcome && t(`Ruling.${outcome}`, { name }),
    damage !== null && t("Ruling.damage", { name, damage }),
  ].filter((text) => typeof text === "string");
}

/** What hindered the attacker when the card was posted, and the weapons that were empty when it was paid for. */
function hindranceLines(exchange: ExchangeModel): Line[] {
  const { name } = exchange.attacker;
  const { empty: stored } = memoOf(costEntry(exchange));
  // The attacker's owner can write anything into that ledger.
  const empty = Array.isArray(stored) ? stored.filter((item) => typeof item === "string") : [];
  return [...exchange.hindrances, ...empty.map((item) => ({ kind: "empty", item }))].map(
    ({ kind, item }) => ({
      for: "all",
      label: t(`Hindrance.${kind}`, { name, item }),
      tone: "bad",
    }),
  );
}

/** Keeps of a content what these audiences may see. */
function shown({ figures = [], notes = [], details = [] }: CardContent, sees: Record<Audience, boolean>) {
  const keep = <L extends Line>(lines: L[]): L[] => lines.filter((line) => sees[line.for]);
  return { figures: keep(figures), notes: keep(notes), details: keep(details) };
}

/** A card that was garbled by hand says nothing, and keeps its Undo. */
function safely(describe: () => RowContent & CardContent): RowContent & CardContent {
  try {
    return describe();
  } catch (error) {
    console.warn(error);
    return { notes: [{ for: "all", label: t("Status.unreadable") }] };
  }
}

/** Who undid each earlier attempt, and what was rolled in it, as far as the log still tells. */
function undoneAttempts(state: TargetState): { text: string; earlier: string }[] {
  const { exchange, row, attempt } = state;
  const replies = attempt ? repliesTo(exchange, row).filter((reply) => isEntitled(reply, exchange, row)) : [];
  const last = Math.min(attempt, MOST_ATTEMPTS_SHOWN);
  return Array.from({ length: last }, (_, index) => {
    const said = replies.filter((reply) => reply.attempt === attempt - last + index);
    const name = said.find(({ kind }) => kind === "undo")?.parent.author?.name;
    const [answer] = said.flatMap(({ request }) => (request.kind === "answer" ? request.answer : []));
    const content =
      answer &&
      safely(() =>
        exchange.describeRow({ ...state, status: "applying", answer, result: null, ruling: null }),
      );
    const dice = (content?.figures ?? []).filter((figure) => figure.for === "all");
    return {
      text: name ? t("Card.undoneBy", { name }) : t("Card.undone"),
      earlier: dice.map(({ label, value }) => `${label} ${value ?? ""}`).join(", "),
    };
  });
}

function rowView(state: TargetState, open: boolean, attacker: boolean) {
  const { exchange, row, status, attempt } = state;
  const may = controlsOf(state);
  const offers = (may.answer ? state.offers : []).map(({ id, label, chance, hint, configurable }) => ({
    id,
    label,
    configurable: open && configurable,
    optionsLabel: t("Card.optionsFor", { label }),
    ...(open && { hint, chance: chance === undefined ? "" : percent(chance) }),
  }));
  const base = {
    id: row.id,
    name: row.name,
    status,
    attempt,
    offers,
    undo: may.undo && t(status === "open" ? "Card.callOff" : "Card.undo"),
  };
  if (!open) {
    const answered = exchange.offers(state)?.find(({ id }) => id === state.answer?.choice)?.label;
    const text = answered ? t("Status.answered", { answer: answered }) : t("Status.settled");
    return {
      ...base,
      statusText: status === "open" ? "" : text,
      ...shown({}, { all: false, attacker, defender: false }),
    };
  }
  const sees = { all: true, attacker, defender: owns(game.user, actorAt(row.uuid)) };
  const content =
    status === "invalid" || status === "withdrawn" ? {} : safely(() => exchange.describeRow(state));
  const differs = memoOf(state.entry).module === "altered" || wasEdited(state);
  const applied = differs ? changeLines(state.entry?.changes ?? [], state.defender) : [];
  return {
    ...base,
    ...shown(content, sees),
    outcome: content.outcome,
    undone: undoneAttempts(state),
    applied: sees.defender ? applied : [],
    rulings: [
      ...rulingText(state),
      ...(state.answer?.by ? [t("Card.chosenBy", { name: state.answer.by })] : []),
    ],
    statusText: statusText(state),
    adjust: may.adjust,
  };
}

/** A card as this user may see it. Whoever may not read the roll gets only the rows that wait on their own actors. */
export function cardView(exchange: ExchangeModel): object | null {
  const all = targetStates(exchange);
  const { parent: message } = exchange;
  const isReadable = message.isContentVisible && (!message.whisper.length || isReader(message));
  const open = isReadable || (game.user.isGM && hasChangedActors(exchange));
  if (!all.length) return open ? { unreadable: true } : null;
  const mine = ({ row }: TargetState): boolean => owns(game.user, actorAt(row.uuid));
  const asked = (state: TargetState): boolean => mine(state) && (state.status === "open" || !!state.answer);
  const states = all.filter((state) => (open ? !exchange.hasPrivateRows || mine(state) : asked(state)));
  if (!open && !states.length) return null;

  const attacker = owns(game.user, actorAt(exchange.attacker.uuid));
  const content = open ? safely(() => exchange.describe()) : { subtitle: t("Card.private") };
  const head = shown(content, { all: true, attacker, defender: false });
  const rows = states.map((state) => rowView(state, open, attacker));
  const firstTarget = exchange.isAttack ? "Card.giveTarget" : "Card.contest";
  const sections = [{ name: "", details: head.details }, ...rows].filter(({ details }) => details.length);
  return {
    ...head,
    notes: [...(open ? hindranceLines(exchange) : []), ...head.notes],
    game: exchange.game ?? states[0]?.defender?.game,
    name: exchange.attackerName,
    title: open ? exchange.title : "",
    img: open ? exchange.img : "",
    subtitle: content.subtitle,
    rows: rows.filter(
      (row) =>
        row.name || row.statusText || row.undo || row.attempt || row.figures.length || row.notes.length,
    ),
    sections,
    answerAll: !exchange.isNewer && states.filter(isMineToAnswer).length > 1,
    retarget:
      open && mayRetarget(exchange) && t(all.some(({ row }) => row.uuid) ? "Card.retarget" : firstTarget),
  };
}

/** Foundry ties the content of a message without dice to `visible`, which we widen for defenders. */
function isReader({ whisper, blind, isAuthor }: ChatMessage): boolean {
  return whisper.includes(game.user.id) || (isAuthor && !blind);
}
