// Turns the many small writes that one change sets off, such as a round's upkeep, into as few as Foundry allows.
import { update, type AnyDocument } from "./documents";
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

interface Update {
  document: Actor | Item;
  changes: Data;
}

/** The updates of one collection. */
interface Operation {
  documentName: "Actor" | "Item";
  parent: AnyDocument | null;
  members: Update[];
}

function operationsOf(updates: Update[]): Operation[] {
  const operations = new Map<string, Operation>();
  for (const one of updates) {
    const { documentName, parent } = one.document;
    const key = `${parent?.uuid}.${documentName}`;
    const operation: Operation = operations.get(key) ?? { documentName, parent, members: [] };
    operation.members.push(one);
    operations.set(key, operation);
  }
  return [...operations.values()];
}

type Written = { id: string | null }[];

/** Resolves to the documents that each operation wrote. v13 needs a request for each, and so for each unlinked token. */
function send(operations: Operation[], options: Data): Promise<Written[]> {
  const requests = operations.map(({ documentName, parent, members }) => ({
    documentName,
    parent,
    updates: members.map(({ document, changes }) => ({ ...changes, _id: document.id })),
  }));
  if (game.release.generation >= 14 && requests.length > 1) {
    // `modifyBatch` has no published types.
    const documents = foundry.documents as unknown as { modifyBatch(batch: Data[]): Promise<Written[]> };
    return documents.modifyBatch(requests.map((request) => ({ ...options, ...request, action: "update" })));
  }
  return Promise.all(
    requests.map(({ documentName, parent, updates }) => {
      // As in documents.ts, the published types allow only the paths that are declared to them.
      const Class = CONFIG[documentName].documentClass as unknown as {
        updateDocuments(updates: Data[], options: Data): Promise<Written>;
      };
      return Class.updateDocuments(updates, { ...options, parent }).catch((error: unknown) => {
        console.warn(error);
        return [];
      });
    }),
  );
}

/**
 * Makes a function that updates a document with these options, together with the others of that moment. It resolves to
 * whether the document was written. One refusal can cancel them all, so each caller must be ready to try again.
 */
export function batchedUpdate(options: Data): (update: Update) => Promise<boolean | undefined> {
  return gathered(async (updates: Update[]) => {
    const [first] = updates;
    if (first && updates.length === 1) return [await update(first.document, first.changes, { ...options })];
    const operations = operationsOf(updates);
    const results = await send(operations, options);
    const written = new Set(
      operations.flatMap(({ members }, index) => {
        const ids = (results[index] ?? []).map(({ id }) => id);
        return ids.length === members.length
          ? members
          : members.filter(({ document }) => ids.includes(document.id));
      }),
    );
    return updates.map((one) => written.has(one));
  });
}
