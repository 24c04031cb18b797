// A whole card, as this user may see it, for `templates/card.hbs`.
import { valueAt } from "../../platform/schema";
import type { Data } from "../../platform/system";
import { joined, t } from "../../platform/text";
import {
  costEntry,
  isMineToAnswer,
  mayRetarget,
  shownStates,
  type CardContent,
  type CardModel,
  type RowState,
} from "../../exchange";
import { fateIn, isMine, isReadable, linesFor, publicFate } from "./audience";
import { goesWithVolley } from "./controls";
import { fateView, headlineOf, type Headline } from "./headline";
import { rowView, type RowView } from "./row-view";
import { hindranceLines, safely } from "./status";

/** Whether a row of a private roll has asked something of this user's actor, or done something to it. */
const reachesUser = ({ exchange, row, status, answer }: RowState): boolean =>
  isMine(row.uuid) && (status === "open" || !!answer || (exchange.reachesTargets && status === "settled"));

/** All that someone who may not read a roll is told at the top of its card. */
function privateContent({ parent: { isAuthor }, isAttack, attacker }: CardModel): CardContent {
  const key = isAttack ? "attacksAlone" : isAuthor && isMine(attacker.uuid) ? "uses" : "acts";
  return { sentence: { key }, subtitle: t(isAttack ? "Card.privateAttack" : "Card.private") };
}

/** A card with one row has one headline, unless the roll itself has an outcome and the row more to tell. */
function arrange(headline: Headline | null, rows: RowView[]): { headline: Headline | null; rows: RowView[] } {
  const [only] = rows;
  if (!only || rows.length > 1 || (headline?.outcome && only.headline)) return { headline, rows };
  return { headline: null, rows: [{ ...only, headline: only.headline ?? headline, figures: [] }] };
}

/** Whether a row's headline leaves out the one whom the card's own headline names, as a target's save does. */
const omitsUser = (top: Headline, lead: Headline): boolean =>
  top.words.some(({ actor }) => actor !== undefined && !lead.words.some((word) => word.actor === actor));

/** The button that aims a roll anew. An attack that has no target yet gets it in words. */
function retargetView(exchange: CardModel): { label: string; isWanted: boolean } {
  const hasTarget = exchange.allRows.some(({ uuid }) => uuid);
  const first = exchange.isAttack ? "Card.giveTarget" : "Card.contest";
  return { label: t(hasTarget ? "Card.retarget" : first), isWanted: !hasTarget && exchange.isAttack };
}

/** Whether it is named for a sample that its actor has. No card stores this, to keep the log small. */
function usesSample({ attackerModel, title, isAttack }: CardModel): boolean {
  const named = attackerModel?.parent.items.filter(({ name }) => name === title) ?? [];
  // A weapon often has the name of its skill.
  const used = named.find((item) => !!valueAt(item, "system.isWeapon") === isAttack) ?? named[0];
  return !!used && !!valueAt(used, "system.sample");
}

/** The values of the card's template, and what a volley needs to know of its lines. */
export interface CardView extends Data {
  /** How many rows wait for this user's answer, and whether Undo all would take any back. */
  volley?: { waiting: number; isUndoable: boolean };
}

/** Null if this user gets nothing but what Foundry shows of a private roll. */
export function cardView(exchange: CardModel): CardView | null {
  const all = shownStates(exchange);
  const open = isReadable(exchange);
  if (!all.length && exchange.needsRows) return open ? { unreadable: true } : null;
  const { attacker, hasPrivateRows, isRound } = exchange;
  const isOwn = ({ row, price }: RowState): boolean =>
    isMine(row.uuid || attacker.uuid) || (!!price && isMine(attacker.uuid));
  const known = all.filter(({ row }) => !exchange.conceals(row));
  const states = known.filter((state) => (open ? !hasPrivateRows || isOwn(state) : reachesUser(state)));
  if (!open && !states.length && exchange.parent.isRoll) return null;

  const sees = { all: true, attacker: isMine(attacker.uuid), defender: false };
  const described = safely(() => exchange.describe(costEntry(exchange)));
  const content = open ? described : (described.ifPrivate ?? privateContent(exchange));
  const top = headlineOf(exchange, null, content.sentence ?? { key: "title" }, content.outcome);
  const views = states.map(
    (state) => state.defender?.keepingLists(() => rowView(state, open)) ?? rowView(state, open),
  );
  const { headline, rows } = isRound ? { headline: top, rows: views } : arrange(top, views);
  const lead = headline ?? rows[0]?.headline;
  const byline = open && content.sentence?.key === "uses" && lead && omitsUser(top, lead) ? top.words : null;

  // A round's rows are folded away, and another's harm is private, but who went down is told in either case.
  const untold = open && hasPrivateRows ? known.filter((state) => isRound || !states.includes(state)) : [];
  const fates = untold.map((state) =>
    fateView(isMine(state.row.uuid) ? fateIn(state.entry, state.defender) : publicFate(state), state.row),
  );
  if (open) fates.push(fateView(fateIn(costEntry(exchange), exchange.attackerModel), attacker));

  const sections = [
    { name: "", details: linesFor(sees, content.details) },
    ...views.map(({ name, details }) => ({ name, details })),
  ].filter(({ details }) => details.length);
  const title = open && !byline && !lead?.hasTitle ? exchange.title : "";
  const namedAt = title ? "dice" : headline ? "headline" : byline ? "byline" : "row";
  const waiting = exchange.isOtherFormat ? 0 : states.filter(isMineToAnswer).length;
  return {
    game: exchange.game ?? all[0]?.defender?.game,
    tone: lead?.tone,
    isRound,
    headline,
    byline,
    // Below a rider's row, the attack's dice would read as those of its save.
    diceFirst: !!headline && states.some(({ row }) => row.follows),
    rows,
    notes: [...(open ? hindranceLines(exchange) : []), ...linesFor(sees, content.notes)],
    claimables: content.claimables,
    fates: fates.filter(Boolean),
    answerAll: waiting > 1,
    volley: exchange.volley ? { waiting, isUndoable: states.some(goesWithVolley) } : undefined,
    retarget: open && mayRetarget(exchange) && retargetView(exchange),
    img: open ? exchange.img : "",
    source: joined(title, content.subtitle),
    // A sample's tag stands by its name.
    tagAt: open && usesSample(exchange) && namedAt,
    showsWholeSource: !exchange.isAttack || !!content.subtitle,
    figures: linesFor(sees, content.figures),
    rowFigures: headline ? [] : (views[0]?.figures ?? []),
    sections,
  };
}
