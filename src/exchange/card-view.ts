import { actorAt, owns } from "../platform/documents";
import { percent, t } from "../platform/text";
import { unasked } from "./answer";
import { boutsOf, mayUndo, memoOf, type Bout } from "./bout";
import { changeLines, type Audience, type Face, type Line } from "./face";
import type { ExchangeModel } from "./model";
import { attackerKey } from "./steps";
import { ownersOf, writerOf } from "./writer";

const attackerCost = (exchange: ExchangeModel): boolean =>
  !!exchange.attackerModel?.ownLedger.entries.some(
    ({ key, changes }) => key === attackerKey(exchange) && changes.length,
  );

/** What this user may do with a row now. The click handler asks again, as a card can be stale. */
export function controlsOf(bout: Bout): { answer: boolean; undo: boolean; adjust: boolean } {
  const { exchange, status, defender, entry } = bout;
  const live = !exchange.isNewer && !bout.aged;
  const onlyCost =
    ["missed", "untargeted", "gone"].includes(status) && !bout.attempt && attackerCost(exchange);
  const undoable = (status === "settled" && !!entry) || (status === "missed" && !!bout.ruling) || onlyCost;
  return {
    answer: live && status === "open" && !!defender?.parent.isOwner,
    undo: live && undoable && mayUndo(game.user, bout),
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

function statusText(bout: Bout): string {
  const { status, defender, row, exchange } = bout;
  const { module } = memoOf(bout.entry);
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
  return unasked(bout) && exchange.isDue?.(bout) === false ? t("Status.standing") : "";
}

function rulingText({ ruling }: Bout): string[] {
  if (!ruling) return [];
  const { by: name, outcome, damage } = ruling;
  return [
    outcome && t(`Ruling.${outcome}`, { name }),
    damage !== null && t("Ruling.damage", { name, damage }),
  ].filter((text) => typeof text === "string");
}

/** Keeps of a face what these audiences may see. */
function shown({ figures = [], notes = [], working = [] }: Face, sees: Record<Audience, boolean>) {
  const keep = <L extends Line>(lines: L[]): L[] => lines.filter((line) => sees[line.for]);
  return { figures: keep(figures), notes: keep(notes), working: keep(working) };
}

function rowView(bout: Bout, open: boolean, attacker: boolean) {
  const { exchange, row, status, attempt } = bout;
  const may = controlsOf(bout);
  const offers = (may.answer ? bout.offers : []).map(({ id, label, chance, hint, configurable }) => ({
    ...{ id, label, configurable: open && configurable, optionsLabel: t("Card.optionsFor", { label }) },
    ...(open && { hint, chance: chance === undefined ? "" : percent(chance) }),
  }));
  const base = { id: row.id, name: row.name, status, attempt, offers, undo: may.undo };
  if (!open) {
    const answered = bout.offers.find(({ id }) => id === bout.answer?.choice)?.label;
    const text = answered ? t("Status.answered", { answer: answered }) : t("Status.settled");
    return {
      ...base,
      statusText: status === "open" ? "" : text,
      ...shown({}, { all: false, attacker, defender: false }),
    };
  }
  const sees = { all: true, attacker, defender: owns(game.user, actorAt(row.uuid)) };
  const face = status === "invalid" || status === "withdrawn" ? {} : exchange.describeRow(bout);
  const undone = bout.undone.map(({ by, answer }) => {
    const earlier =
      answer && exchange.describeRow({ ...bout, status: "applying", answer, result: null, ruling: null });
    const dice = (earlier?.figures ?? []).filter((figure) => figure.for === "all");
    const text = by === null ? t("Card.undone") : t("Card.undoneBy", { name: by });
    return { text, earlier: dice.map(({ label, value }) => `${label} ${value ?? ""}`).join(", ") };
  });
  const altered = memoOf(bout.entry).module === "altered" && bout.entry;
  const applied = altered ? changeLines(altered.changes, bout.defender) : [];
  const outcome = "outcome" in face ? face.outcome : undefined;
  return {
    ...base,
    ...shown(face, sees),
    outcome,
    undone,
    applied: sees.defender ? applied : [],
    rulings: rulingText(bout),
    statusText: statusText(bout),
    adjust: may.adjust,
  };
}

/** A card as this user may see it. Whoever may not read the roll gets only the rows that wait on their own actors. */
export function cardView(exchange: ExchangeModel): object | null {
  const open =
    exchange.parent.isContentVisible && (!exchange.parent.whisper.length || isReader(exchange.parent));
  const all = boutsOf(exchange);
  if (!all.length) return open ? { unreadable: true } : null;
  const mine = ({ row }: Bout): boolean => owns(game.user, actorAt(row.uuid));
  const asked = (bout: Bout): boolean => mine(bout) && (bout.status === "open" || !!bout.answer);
  const bouts = all.filter((bout) => (open ? !exchange.hasPrivateRows || mine(bout) : asked(bout)));
  if (!open && !bouts.length) return null;

  const attacker = owns(game.user, actorAt(exchange.attacker.uuid));
  const face = open ? exchange.describe() : { subtitle: t("Card.private") };
  const head = shown(face, { all: true, attacker, defender: false });
  const rows = bouts.map((bout) => rowView(bout, open, attacker));
  const firstTarget = exchange.isAttack ? "Card.giveTarget" : "Card.contest";
  const sections = [{ name: "", working: head.working }, ...rows].filter(({ working }) => working.length);
  return {
    ...head,
    game: exchange.game ?? bouts[0]?.defender?.game,
    name: exchange.attacker.name,
    title: open ? exchange.title : "",
    img: open ? exchange.img : "",
    subtitle: face.subtitle,
    rows: rows.filter(
      (row) =>
        row.name || row.statusText || row.undo || row.attempt || row.figures.length || row.notes.length,
    ),
    sections,
    answerAll: bouts.filter((bout) => controlsOf(bout).answer).length > 1,
    retarget:
      open && mayRetarget(exchange) && t(all.some(({ row }) => row.uuid) ? "Card.retarget" : firstTarget),
  };
}

/** Foundry ties the content of a message without dice to `visible`, which we widen for defenders. */
function isReader({ whisper, blind, isAuthor }: ChatMessage): boolean {
  return whisper.includes(game.user.id) || (isAuthor && !blind);
}
