import { CATALOG } from "../shared/catalog.js";
import { host } from "./state.js";
import { lineage } from "./utils.js";

// Reports each API that the system's own code touches and that is not in the list of audited ones.

/** Names that need no report: they are listed, lead to one that is, or were reported already. Null when not watching. */
let passed = null;
/** Every word of the system's code. A member with any other name needs no watching. */
let words;
const hostClasses = new Set();

const SAME_AS = { DroppableSheet: "ActorSheetV2", Grid: "BaseGrid" };
const PER_DOCUMENT = new RegExp(`^CONFIG\\.(${Object.keys(CATALOG).join("|")})\\b`);
const INTRINSIC = ["constructor", "prototype", "name", "length"];

export function startWatching(watch) {
  if (!watch) return;
  const withParents = (name) => name.split(".").map((_, i, parts) => parts.slice(0, i + 1).join("."));
  passed = new Set(watch.listed.flatMap(withParents));
  words = new Set(watch.words);
}

function report(name) {
  if (!passed || passed.has(name)) return;
  passed.add(name);
  console.error(`Test host: the system touches ${name}, which docs/foundry-api.md does not list`);
}

const lastFile = (_error, frames) => frames.at(-1)?.getFileName();

/** The file of the code that is `depth` calls above `callee`. Asking for the frames costs far less than for their text. */
function callerOf(callee, depth) {
  const { stackTraceLimit, prepareStackTrace } = Error;
  const trace = {};
  Error.stackTraceLimit = depth;
  Error.prepareStackTrace = lastFile;
  Error.captureStackTrace(trace, callee);
  const file = trace.stack;
  Error.stackTraceLimit = stackTraceLimit;
  Error.prepareStackTrace = prepareStackTrace;
  return file;
}

/** Counts a use of `name` if the caller of `callee` is the system, and not the host or a test. */
export function touch(given, callee) {
  if (!passed || passed.has(given)) return;
  const name = given.replace(PER_DOCUMENT, "CONFIG.<Document>");
  if (passed.has(name)) return;
  // The nearest frame may be a built-in such as Reflect.get, which has no file.
  const caller = callerOf(callee, 1) ?? callerOf(callee, 2);
  if (caller?.includes(`/systems/${host.manifest.id}/`)) report(name);
}

const watched = (name, original) =>
  function wrapper(...args) {
    touch(name, wrapper);
    return original.apply(this, args);
  };

function* membersOf(Class) {
  for (const [holder, mark] of [
    [Class.prototype, "#"],
    [Class, "."],
  ]) {
    for (const key of Object.getOwnPropertyNames(holder).filter((key) => !INTRINSIC.includes(key)))
      yield { holder, key, mark, name: `${SAME_AS[Class.name] ?? Class.name}${mark}${key}` };
  }
}

/** Watches the methods and getters of some of the host's classes, inherited ones included. */
export function watchClasses(classes) {
  if (!passed) return;
  for (const Class of classes.flatMap(lineage)) {
    if (hostClasses.has(Class) || [Map, EventTarget, FormData].includes(Class)) continue;
    hostClasses.add(Class);
    for (const { holder, key, name } of membersOf(Class)) {
      if (passed.has(name) || !words.has(key)) continue;
      const member = Object.getOwnPropertyDescriptor(holder, key);
      const slot = member.get ? "get" : "value";
      if (typeof member[slot] === "function")
        Object.defineProperty(holder, key, { ...member, [slot]: watched(name, member[slot]) });
    }
  }
}

/** A subclass relies on each member that it overrides, though it may never call it. */
export function watchOverrides(Subclass) {
  if (!passed) return;
  const [own, inherited] = [false, true].map((ours) =>
    lineage(Subclass)
      .filter((Class) => hostClasses.has(Class) === ours)
      .flatMap((Class) => [...membersOf(Class)]),
  );
  for (const { key, mark } of own) {
    const overridden = inherited.find((member) => member.key === key && member.mark === mark);
    if (overridden) report(overridden.name);
  }
}
