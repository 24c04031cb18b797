// Who can no longer fight.
import { modelOf } from "../platform/model";
import { ActorModel } from "./actor";

export const isDead = (actor?: Actor | null): boolean => !!modelOf(actor, ActorModel)?.dying.dead;

export const isDown = (actor: Actor | null): boolean => !!modelOf(actor, ActorModel)?.isDown;

/** Down, or marked as defeated in the tracker. */
export const isOut = ({ isDefeated, actor }: Combatant): boolean => isDefeated || isDown(actor);
