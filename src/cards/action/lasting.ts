// The conditions and effects that an action gives its target, and those that it ends.
import { kindsOf } from "../../rules/action-outcome";
import { deltaAt, type Change } from "../../rules/changes";
import type { ActorModel } from "../../models/actor";
import { conditionName } from "../../models/condition-text";
import { effectsImposing } from "../../models/conditions";
import { gameOf } from "../../models/games";
import type { Grant, Repeat } from "../../models/grants";
import { clearing } from "../../models/icons";
import type { RowState } from "../../exchange";
import type { RolledAction } from "./prepare";

/** The conditions that are numbers of the actor's own, as changes, and the ids of the rest. */
export function splitConditions(
  model: ActorModel,
  { conditions: ids = [], effects = [], seconds, repeats }: Partial<RolledAction>,
  healed: Change[],
): { changes: Change[]; statuses: string[] } {
  const [life] = model.pools;
  const gain = deltaAt(healed, `${life}.value`);
  const recovers = gain > 0 && model.poolOf(life).value + gain > 0;
  const changeFor = (id: string): Change | null => {
    if (id === "stabilized")
      return { path: "marks.stabilized", delta: Number(model.dying.bleeding && !recovers) };
    // Bleeding that has an end, or carries damage of its own, is an effect like any other condition.
    const path = id === "bleeding" && !seconds && !repeats ? "marks.bleeding" : model.switches[id]?.[0];
    return path ? { path, delta: 1 } : null;
  };
  return {
    changes: [
      ...([...ids, ...effects.flatMap(({ statuses }) => statuses)].includes("bleeding")
        ? model.reopened
        : []),
      ...ids.flatMap((id) => changeFor(id) ?? []),
    ],
    statuses: ids.filter((id) => !changeFor(id)),
  };
}

function repeatOf(action: RolledAction, name: string): Repeat {
  const { damage, heal, wear, armor, pool, stacks } = action;
  const formulas = { damage: damage?.formula, heal: heal?.formula, wear: wear?.formula };
  return { ...formulas, name, kinds: kindsOf(action), armor, pool, stacks };
}

/** `statuses` are the conditions that the target gets as effects, and `shrugged` says that it is immune to others. */
export function grantsOf(
  action: RolledAction,
  model: ActorModel,
  { statuses, shrugged }: { statuses: string[]; shrugged: boolean },
  { exchange: { title, img, attacker, setOffBy }, row }: RowState,
): Grant[] {
  const isOwn = row.uuid === attacker.uuid;
  const { effects = [], light, seconds, escape } = action;
  const known = gameOf(model)?.conditions ?? [];
  // What a death sets off has no holder to end with.
  const hold = { by: isOwn || setOffBy?.isDeath ? "" : attacker.uuid, escape };
  const conditions = known
    .filter(({ id }) => statuses.includes(id))
    .map(({ id, img, changes = [] }) => ({
      name: conditionName(id),
      img,
      statuses: [id],
      changes,
      ...(id === "held" && { hold }),
    }));
  const plain = { name: title, img, statuses: [], changes: [] };
  const grants: Grant[] = [...conditions, ...effects];
  // What repeats lasts as long as the hold, or else the first thing given, and not at all on one who is immune to that.
  if (action.repeats && !grants.length && !shrugged) grants.push(plain);
  const carrier = action.repeats && (grants.find((one) => one.hold) ?? grants[0]);
  if (light) grants.push({ ...plain, light, lamp: isOwn ? action.lamp : undefined });
  return grants.map((grant) => ({
    ...grant,
    seconds: seconds ?? grant.seconds,
    ...(grant === carrier && { repeat: repeatOf(action, title) }),
  }));
}

/** What an action ends on a target: which of its conditions, and the ids of the effects and the changes that do it. */
export interface Ending {
  cured: string[];
  effects: string[];
  changes: Change[];
}

/** An item's effect is left alone, as it would only go with its item. */
export function endingOf({ ends = [] }: RolledAction, model: ActorModel): Ending {
  const { parent: actor } = model;
  const each = ends.map((id) => ({
    id,
    effects: effectsImposing(actor, id).flatMap((one) => (one.parent === actor && one.id) || []),
    changes: clearing(model, id),
  }));
  return {
    cured: each.filter(({ effects, changes }) => effects.length + changes.length).map(({ id }) => id),
    effects: each.flatMap(({ effects }) => effects),
    changes: each.flatMap(({ changes }) => changes),
  };
}
