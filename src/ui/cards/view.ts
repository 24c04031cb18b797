import { actorAt, owns } from "../../platform/documents";
import { percent, t } from "../../platform/text";
import { automaticAnswer } from "../../exchange/answer";
import { targetStates, mayUndo, memoOf, type TargetState } from "../../exchange/target-state";
import { changeLines, type Audience, type CardContent, type Line } from "../../exchange/card-content";
import type { ExchangeModel } from "../../exchange/model";
import { attackerKey } from "../../exchange/pending-writes";
import { ownersOf, writerOf } from "../../exchange/writer";

const attackerCost = (exchange: ExchangeModel): boolean =>
  !!exchange.attackerModel?.ownLedger.entries.some(
    ({ key, changes }) => key === attackerKey(exchange) && changes.length,
  );

/** What this user may do with a row now. The click handler asks again, as a card can be stale. */
export function controlsOf(state: TargetState): { answer: boolean; undo: boolean; adjust: boolean } {
  const { exchange, status, defender, entry } = state;
  const live = !exchange.isNewer && !state.aged;
  const onlyCost =
    ["missed", "untargeted", "gone"].includes(status) && !state.attempt && attackerCost(exchange);
  const undoable = (status === "settled" && !!entry) || (status === "missed" && !!state.ruling) || onlyCost;
  return {
    answer: live && status === "open" && !!defender?.parent.isOwner,
    undo: live && undoable && mayUndo(game.user, state),
    adjust:
      live &&
      exchange.isAttack &&
      game.user.isGM &&
      ["missed", "open", "settled"].includes(status) &&
      !!defender,
  };
}

export const mayRetarget = (exchange: ExchangeModel): boolean =>
  exchange.takesTargets && !exchange.isNewer && (game.user.isGM || exchange.parent.isAuthor);

/** Whether a card has a row that concerns this user, who must see it however private the roll. */
export const concernsUser = (exchange: ExchangeModel): boolean =>
  !exchange.isHeld && exchange.allRows.some(({ uuid }) => uuid && owns(game.user, actorAt(uuid)));

function statusText(state: TargetState): string {
  const { status, defender, row, exchange } = state;
  const { module } = memoOf(state.entry);
  if (status === "settled") return module ? t(`Status.${module}`) : "";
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

/** Keeps of a content what these audiences may see. */
function shown({ figures = [], notes = [], details = [] }: CardContent, sees: Record<Audience, boolean>) {
  const keep = <L extends Line>(lines: L[]): L[] => lines.filter((line) => sees[line.for]);
  return { figures: keep(figures), notes: keep(notes), details: keep(details) };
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
  const base = { id: row.id, name: row.name, status, attempt, offers, undo: may.undo };
  if (!open) {
    const answered = state.offers.find(({ id }) => id === state.answer?.choice)?.label;
    const text = answered ? t("Status.answered", { answer: answered }) : t("Status.settled");
    return {
      ...base,
      statusText: status === "open" ? "" : text,
      ...shown({}, { all: false, attacker, defender: false }),
    };
  }
  const sees = { all: true, attacker, defender: owns(game.user, actorAt(row.uuid)) };
  const content = status === "invalid" || status === "withdrawn" ? {} : exchange.describeRow(state);
  const undone = state.undone.map(({ by, answer }) => {
    const earlier =
      answer && exchange.describeRow({ ...state, status: "applying", answer, result: null, ruling: null });
    const dice = (earlier?.figures ?? []).filter((figure) => figure.for === "all");
    const text = by === null ? t("Card.undone") : t("Card.undoneBy", { name: by });
    return { text, earlier: dice.map(({ label, value }) => `${label} ${value ?? ""}`).join(", ") };
  });
  const altered = memoOf(state.entry).module === "altered" && state.entry;
  const applied = altered ? changeLines(altered.changes, state.defender) : [];
  const outcome = "outcome" in content ? content.outcome : undefined;
  return {
    ...base,
    ...shown(content, sees),
    outcome,
    undone,
    applied: sees.defender ? applied : [],
    rulings: rulingText(state),
    statusText: statusText(state),
    adjust: may.adjust,
  };
}

/** A card as this user may see it. Whoever may not read the roll gets only the rows that wait on their own actors. */
export function cardView(exchange: ExchangeModel): object | null {
  const open =
    exchange.parent.isContentVisible && (!exchange.parent.whisper.length || isReader(exchange.parent));
  const all = targetStates(exchange);
  if (!all.length) return open ? { unreadable: true } : null;
  const mine = ({ row }: TargetState): boolean => owns(game.user, actorAt(row.uuid));
  const asked = (state: TargetState): boolean => mine(state) && (state.status === "open" || !!state.answer);
  const states = all.filter((state) => (open ? !exchange.hasPrivateRows || mine(state) : asked(state)));
  if (!open && !states.length) return null;

  const attacker = owns(game.user, actorAt(exchange.attacker.uuid));
  const content = open ? exchange.describe() : { subtitle: t("Card.private") };
  const head = shown(content, { all: true, attacker, defender: false });
  const rows = states.map((state) => rowView(state, open, attacker));
  const firstTarget = exchange.isAttack ? "Card.giveTarget" : "Card.contest";
  const sections = [{ name: "", details: head.details }, ...rows].filter(({ details }) => details.length);
  return {
    ...head,
    game: exchange.game ?? states[0]?.defender?.game,
    name: exchange.attacker.name,
    title: open ? exchange.title : "",
    img: open ? exchange.img : "",
    subtitle: content.subtitle,
    rows: rows.filter(
      (row) =>
        row.name || row.statusText || row.undo || row.attempt || row.figures.length || row.notes.length,
    ),
    sections,
    answerAll: states.filter((state) => controlsOf(state).answer).length > 1,
    retarget:
      open && mayRetarget(exchange) && t(all.some(({ row }) => row.uuid) ? "Card.retarget" : firstTarget),
  };
}

/** Foundry ties the content of a message without dice to `visible`, which we widen for defenders. */
function isReader({ whisper, blind, isAuthor }: ChatMessage): boolean {
  return whisper.includes(game.user.id) || (isAuthor && !blind);
}
