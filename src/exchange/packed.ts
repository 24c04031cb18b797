// A receipt is stored for good, so it leaves out its usual values and what follows from the rest of it.
import { without } from "../rules/brief";
import type { Change } from "../rules/changes";
import { UNDECIDED, type Answer, type Decision } from "../rules/decision";
import type { Move } from "../rules/revision";
import type { Place, StoredEntry } from "./entry";

type Optional<Whole, Key extends keyof Whole> = Omit<Whole, Key> & Partial<Pick<Whole, Key>>;

type PackedDecision = Partial<Omit<Decision, "answer">> & { answer?: Optional<Answer, "data"> | null };

/** Unless it says otherwise, it changes its receipt's first actor by what its moves asked, and they got all of that. */
export interface PackedEntry extends Optional<
  Omit<StoredEntry, "target" | "decision" | "charged" | "moves">,
  "row" | "uuid" | "changes"
> {
  moves: Optional<Move, "to">[];
  target?: Optional<NonNullable<StoredEntry["target"]>, "uuid">;
  decision?: PackedDecision;
  charged?: Partial<StoredEntry["charged"]>;
}

const FIRST_CHARGE = { revision: 0, progress: 0 };

const askedBy = (moves: PackedEntry["moves"]): Change[] =>
  moves.map(({ item, path, asked: delta }) => (item ? { item, path, delta } : { path, delta }));

const packDecision = ({ answer, ...rest }: Decision): PackedDecision => ({
  ...without(rest, UNDECIDED),
  ...(answer && { answer: without(answer, { data: {} }) }),
});

const unpackDecision = ({ answer, ...rest }: PackedDecision): Decision => ({
  ...UNDECIDED,
  ...rest,
  ...(answer && { answer: { ...answer, data: answer.data ?? {} } }),
});

export function pack(entry: StoredEntry, [first]: Place[]): PackedEntry {
  const { uuid, changes, moves, target, decision, charged } = entry;
  return {
    ...without(entry, { row: "", uuid: first?.uuid, changes: askedBy(moves) }),
    moves: moves.map((move) => without(move, { to: move.from + move.asked })),
    ...(target && { target: without(target, { uuid }) }),
    ...(decision && { decision: packDecision(decision) }),
    ...(charged && { charged: without(charged, { ...FIRST_CHARGE, asked: changes }) }),
  };
}

export function unpack(packed: PackedEntry, [first]: Place[]): StoredEntry {
  const {
    row = "",
    uuid = first?.uuid ?? "",
    changes = askedBy(packed.moves),
    moves,
    target,
    decision,
    charged,
    ...rest
  } = packed;
  return {
    ...rest,
    row,
    uuid,
    changes,
    moves: moves.map((move) => ({ to: move.from + move.asked, ...move })),
    ...(target && { target: { uuid, ...target } }),
    ...(decision && { decision: unpackDecision(decision) }),
    ...(charged && { charged: { ...FIRST_CHARGE, asked: changes, ...charged } }),
  };
}

/** A receipt's id ends with its author's, so one that is shorter than that is only a nonce. */
const isNonce = (id: string, author: string): boolean => !!id && id.length < author.length;

/** It names an earlier receipt of the same author by its nonce. */
export function packPlace(place: Place, author: string): Place {
  const nonce = place.after.slice(0, -author.length);
  return place.after.endsWith(author) && isNonce(nonce, author) ? { ...place, after: nonce } : place;
}

export const unpackPlace = ({ after, ...place }: Place, author: string): Place => ({
  ...place,
  after: isNonce(after, author) ? after + author : after,
});
