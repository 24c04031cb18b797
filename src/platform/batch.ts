// Turns the many small writes that one change sets off, such as a round's upkeep, into as few as Foundry allows.
import type { AnyDocument } from "./documents";
import type { Data } from "./system";

/** Makes a function whose calls of one moment are served by one call of `run`, which gives their results in order. */
export function gathered<Job, Result>(
  run: (jobs: Job[]) => Promise<Result[]>,
): (job: Job) => Promise<Result | undefined> {
  let open: { jobs: Job[]; results: Promise<Result[]> } | null = null;
  return async (job) => {
    if (!open) {
      const jobs: Job[] = [];
      const results = Promise.resolve().then(() => {
        open = null;
        return run(jobs);
      });
      open = { jobs, results };
    }
    const index = open.jobs.push(job) - 1;
    return (await open.results)[index];
  };
}

/** One change to an actor, an item or an effect. */
export interface Write {
  action: "create" | "update" | "delete";
  documentName: "Actor" | "Item" | "ActiveEffect";
  parent: AnyDocument | null;
  /** The new document or the changes, with the `_id`. */
  data: Data;
  /** It is left out if this fails when its step begins. */
  isWanted?(): boolean;
}

/** What Foundry does to one collection in one request. */
type Operation = Omit<Write, "data"> & { members: Map<unknown, Data> };

/** Groups writes by collection, and joins two updates of one document. */
function operationsOf(writes: Write[]): Operation[] {
  const operations = new Map<string, Operation>();
  for (const { data, isWanted, ...write } of writes) {
    if (isWanted?.() === false) continue;
    const key = `${write.parent?.uuid}.${write.documentName}.${write.action}`;
    const operation: Operation = operations.get(key) ?? { ...write, members: new Map() };
    operation.members.set(data._id, { ...operation.members.get(data._id), ...data });
    operations.set(key, operation);
  }
  return [...operations.values()];
}

/** The name under which an operation lists its members, and the list. */
const listOf = ({ action, members }: Operation): [string, unknown[]] =>
  action === "delete"
    ? ["ids", [...members.keys()]]
    : [action === "create" ? "data" : "updates", [...members.values()]];

const optionsFor = ({ action, parent }: Operation, options: Data): Data => ({
  ...options,
  ...{ create: { keepId: true }, update: { diff: false }, delete: {} }[action],
  parent,
});

function sendAlone(operation: Operation, options: Data): Promise<unknown[]> {
  // As in documents.ts, the published types allow only the paths that are declared to them.
  const Class = CONFIG[operation.documentName].documentClass as unknown as Record<
    `${Write["action"]}Documents`,
    (list: unknown[], options: Data) => Promise<unknown[]>
  >;
  return Class[`${operation.action}Documents`](listOf(operation)[1], optionsFor(operation, options));
}

/** How often effects that come to nothing are sent before that is taken for a veto. A lost write looks the same. */
const EFFECT_TRIES = 4;

async function lands(operation: Operation, options: Data, tries = EFFECT_TRIES): Promise<boolean> {
  const landed = await sendAlone(operation, options).catch(console.warn);
  if (!landed || operation.documentName !== "ActiveEffect") return landed?.length === operation.members.size;
  return landed.length > 0 || tries === 1 || lands(operation, options, tries - 1);
}

function sendAsBatch(operations: Operation[], options: Data): Promise<unknown[][]> {
  // `modifyBatch` has no published types.
  const documents = foundry.documents as unknown as { modifyBatch(batch: Data[]): Promise<unknown[][]> };
  return documents.modifyBatch(
    operations.map((operation) => ({
      ...optionsFor(operation, options),
      ...Object.fromEntries([listOf(operation)]),
      action: operation.action,
      documentName: operation.documentName,
    })),
  );
}

/** Whether writes to several collections can go in one request. */
export const hasBatches = (): boolean => game.release.generation >= 14;

/**
 * Makes all of these writes, and resolves to whether they landed. That is one request on v14. v13 needs one for each
 * collection, and so for each unlinked token: there a step begins only once the one before has landed whole. A module
 * may veto an effect, as for an immunity, and the rest then lands without it.
 */
export async function writeInSteps(steps: Write[][], options: Data): Promise<boolean> {
  const all = operationsOf(steps.flat());
  // One veto cancels a whole batch.
  if (all.length > 1 && hasBatches() && (await sendAsBatch(all, options)).length === all.length) return true;
  for (const step of all.length < 2 ? [steps.flat()] : steps) {
    const operations = operationsOf(step);
    if ((await Promise.all(operations.map((one) => lands(one, options)))).includes(false)) return false;
  }
  return true;
}
