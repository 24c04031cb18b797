import { actorAt, owns } from "../platform/documents";
import { modelOf } from "../platform/model";
import { notify, t } from "../platform/text";
import { ActorModel } from "../models/actor";
import { nextIconWrite } from "../models/conditions";
import { targetStates } from "./target-state";
import { exchangeWrite, repairWrite, type PendingWrite } from "./pending-writes";
import { unwatch, watched } from "./watch";

const RETRY_MS = 100;
const LONGEST_RETRY_MS = 30_000;
const FAILURES_BEFORE_NOTICE = 5;

export const ownersOf = (actor: Actor): User[] => game.users.filter((user) => owns(user, actor));

/** The one connected owner who writes to an actor: a GM if there is one, and otherwise the first by id. */
export function writerOf(actor: Actor): User | undefined {
  const present = ownersOf(actor).filter((user) => user.active || user.isSelf);
  return present.sort(
    (a, b) => Number(b.isGM) - Number(a.isGM) || String(a.id).localeCompare(String(b.id)),
  )[0];
}

function nextStep(model: ActorModel): PendingWrite | null {
  const repair = repairWrite(model);
  if (repair) return repair;
  for (const exchange of watched(model)) {
    const states = targetStates(exchange);
    try {
      const step = exchangeWrite(model, exchange, states);
      if (step) return step;
    } catch (error) {
      // A hand-made message must not hold up the exchanges after it.
      console.warn(error);
    }
    if (!states.some(({ status }) => status === "open")) unwatch(model, exchange);
  }
  return nextIconWrite(model);
}

interface Queue {
  running: boolean;
  /** Counts the changes heard of. A step that was followed by none did not land. */
  changes: number;
  failures: number;
  retry?: ReturnType<typeof setTimeout>;
}

const queues = new Map<string, Queue>();

/** Takes one step, and plans another try if it does not land. */
async function advance(uuid: string, queue: Queue): Promise<void> {
  const model = modelOf(actorAt(uuid), ActorModel);
  // Every owner plans, which lets go of what is done. Otherwise one who never writes would watch the whole log.
  const step = model && !model.isNewer && model.parent.isOwner && nextStep(model);
  if (!step || !writerOf(model.parent)?.isSelf) return;
  const before = queue.changes;
  await step().catch(console.warn);
  if (queue.changes > before) {
    queue.failures = 0;
    return;
  }
  if (++queue.failures === FAILURES_BEFORE_NOTICE)
    notify("warn", t("Notice.writeFailing", { name: model.parent.name }));
  queue.retry = setTimeout(
    () => void reconcile(uuid),
    Math.min(RETRY_MS * 2 ** queue.failures, LONGEST_RETRY_MS),
  );
}

/** Writes whatever an actor is owed, if this client is its writer. Call it on every change that may concern it. */
export async function reconcile(uuid: string): Promise<void> {
  const queue = queues.get(uuid) ?? { running: false, changes: 0, failures: 0 };
  queues.set(uuid, queue);
  queue.changes++;
  if (queue.running) return;
  queue.running = true;
  clearTimeout(queue.retry);
  try {
    // Hooks of one batch come one by one; the rest of it should be in before anything is planned.
    await Promise.resolve();
    for (let heard = 0; heard < queue.changes;) {
      heard = queue.changes;
      await advance(uuid, queue);
    }
  } finally {
    queue.running = false;
  }
}
