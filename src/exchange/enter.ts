// Makes one entry of a receipt, from what a card's rules say that a row or a cost does.
import { sameChanges, type Change } from "../rules/changes";
import { fateOf, type Fate } from "../rules/dying";
import { actorAt } from "../platform/documents";
import { hookAllows } from "../platform/hooks";
import { isData, valueAt } from "../platform/schema";
import { ActorModel, MARK_PATHS } from "../models/actor";
import { granted, type Granted } from "../models/grants";
import type { HolderModel } from "../models/holder";
import type { CardModel } from "./card";
import { addEntry, afterEntry, altered } from "./draft";
import type { Effect, Entry, StoredEntry } from "./entry";
import { movesFor } from "./moves";

/** One decision for one card. */
export interface Deciding {
  card: CardModel;
  /** Whether this receipt may change an actor. */
  mayWrite(model: HolderModel): boolean;
  /** It is only tried, to see whether an undo or a ruling has to be refused. No module is asked. */
  isTrial: boolean;
  /** The first reason to refuse one. */
  problem?: string;
}

export interface Entering {
  fields: Pick<StoredEntry, "kind" | "row"> & Partial<StoredEntry>;
  /** Without one, it only takes back what `earlier` did. */
  effect?: Effect;
  /** The entry of the same row or cost that it takes the place of. */
  earlier?: Entry;
  /** The actor as `earlier` first met it. */
  met?: ActorModel;
  /** Modules have had their say on these changes. */
  isFinal?: boolean;
}

const WORSE: (Fate | null)[] = ["dead", "bleeding", "unconscious"];

const vitalPaths = (model: ActorModel): string[] => [model.lifePath, ...MARK_PATHS];

/** An actor's life and then its marks. They are a list, as Foundry would take a key with a dot for a path. */
export const lifeAndMarks = (model: ActorModel): number[] =>
  vitalPaths(model).map((path) => model.numberAt(path)?.value ?? 0);

/** An actor with the life and marks that an entry met. Healing the wound meanwhile does not change what a ruling does. */
export function asMet(model: ActorModel, { met }: Partial<Entry> = {}): ActorModel {
  if (!met?.length || String(met) === String(lifeAndMarks(model))) return model;
  return altered(model, (source) => {
    for (const [index, path] of vitalPaths(model).entries())
      foundry.utils.setProperty(source, `system.${path}`, Number(met[index]) || 0);
  });
}

/** A copy of an actor as these changes would leave it, with as much of them as its numbers have room for. */
export function afterChanges(model: ActorModel, wanted: Change[]): { model: ActorModel; changes: Change[] } {
  const { changes, moves } = movesFor(model, wanted);
  if (!changes.length) return { model, changes };
  const copy = altered(model, (source) => {
    for (const { item, path, to } of moves) {
      const part = item ? [source.items].flat().find((one) => isData(one) && one._id === item) : source;
      if (!isData(part)) continue;
      const isSwitch = typeof valueAt(part, `system.${path}`) === "boolean";
      foundry.utils.setProperty(part, `system.${path}`, isSwitch ? to > 0 : to);
    }
  });
  return { model: copy, changes };
}

/** Lets modules change or cancel the changes. */
function afterModules(
  card: CardModel,
  uuid: string,
  changes: Change[],
): Pick<Entry, "changes" | "exception"> {
  const harm = { changes: changes.map((change) => ({ ...change })) };
  if (!hookAllows("preApplyHarm", actorAt(uuid), harm, card.parent))
    return { changes: [], exception: "canceled" };
  return sameChanges(harm.changes, changes) ? { changes } : { changes: harm.changes, exception: "altered" };
}

/** Whether an entry gives an effect that may move a maximum. Only a copy of its actor can tell if it does. */
const changesNumbers = ({ grants }: Granted): boolean => !!grants?.some(({ changes }) => changes.length);

function fateFields(model: HolderModel, entry: StoredEntry, { effect, met }: Entering): Partial<Entry> {
  if (!(model instanceof ActorModel)) return {};
  const { changes, moves } = entry;
  const real = changesNumbers(entry)
    ? fateOf(model.dying, afterEntry(model, entry).dying)
    : model.fateAfter(moves.map((move) => ({ ...move, delta: move.to - move.from })));
  // A ruling tells what the row did when it landed, unless it is only now that the actor goes down.
  const told = met ? (met.fateAfter(changes) ?? (WORSE.includes(real) ? real : null)) : real;
  return { ...(effect && told && { fate: told }), ...(real && { turnsFate: true }) };
}

export function enter(deciding: Deciding, model: HolderModel, entering: Entering): void {
  const { fields, effect, earlier, isFinal } = entering;
  const { uuid } = model.parent;
  const { grants, ends: ending = [], changes: wanted = [], goods = earlier?.goods, ...told } = effect ?? {};
  const asksModules = wanted.length > 0 && !deciding.isTrial && !isFinal;
  const { changes: allowed, exception } = asksModules
    ? afterModules(deciding.card, uuid, wanted)
    : { changes: wanted };
  if (exception === "canceled" && fields.kind === "price")
    return enter(deciding, model, { fields: { ...fields, exception: "unpaid" } });
  const given = exception === "canceled" ? {} : granted(model, grants, earlier);
  const boosted =
    allowed.length && changesNumbers(given)
      ? afterEntry(model, { ...fields, ...given, uuid, changes: [], moves: [] })
      : undefined;
  const { problem, ...moved } = movesFor(model, allowed, goods, earlier, boosted);
  deciding.problem ||= problem;
  const lifted = earlier?.effects?.filter((id) => !given.effects?.includes(id));
  const ends = exception === "canceled" ? [] : ending;
  const resumes = earlier?.ends?.filter((id) => !ends.includes(id));
  const entry = {
    ...fields,
    ...told,
    ...moved,
    ...given,
    ...(ends.length > 0 && { ends }),
    ...(resumes?.length && { resumes }),
    ...(effect && { result: effect.result ?? {} }),
    ...(exception && { exception }),
    ...(goods?.length && { goods }),
    ...(earlier && { revises: earlier.revises ?? earlier.serial, lifted }),
    uuid,
  };
  addEntry({ ...entry, ...fateFields(model, entry, entering) });
}
