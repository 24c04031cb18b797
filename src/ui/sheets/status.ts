// An actor's conditions and effects, for `templates/parts/tools.hbs` and `status.hbs`.
import type { ActorModel } from "../../models/actor";
import { conditionChip } from "../../models/condition-text";
import { currentGame } from "../../models/games";
import { conditionTimeText } from "../../models/time";
import { effectRows } from "./effects";

interface Chip {
  /** Only a condition has one. */
  id?: string;
  label: string;
  img: string | null;
  hint: string;
  left: string | false;
}

interface Status {
  showsStatus: boolean;
  conditions: Chip[];
  effects: object[];
  /** The conditions and effects that count now. The turn bar and the party window show them too. */
  holding: Chip[];
}

/** The conditions that do not hold are worked out only while Status is unfolded. */
export function statusValues(model: ActorModel, showsStatus = false, isEditing = false): Status {
  const { parent: actor } = model;
  const playing = currentGame();
  const conditions = playing
    ? playing.conditions
        .filter(({ id }) => showsStatus || actor.statuses.has(id))
        .map((one) => ({
          ...conditionChip(playing, one),
          on: actor.statuses.has(one.id),
          left: conditionTimeText(actor, one.id),
        }))
    : [];
  const effects = effectRows(actor, model.effectTargets).filter(({ ended }) => isEditing || !ended);
  const held = conditions.filter(({ on }) => on);
  // A condition is itself an effect of its name.
  const others = effects
    .filter(({ holds, ended, name }) => holds && !ended && !held.some(({ label }) => label === name))
    .map(({ name, img, detail, left }) => ({ label: name, img, hint: detail, left }));
  return { showsStatus, conditions, effects, holding: [...held, ...others] };
}
