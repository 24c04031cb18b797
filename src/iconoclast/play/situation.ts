import {
  DARKNESS,
  distanceBand,
  GLARE,
  isPointBlank,
  MOVEMENT,
  type Movement,
  type Situation,
} from "../../rules/iconoclast";
import { keysOf } from "../../rules/random";
import { flagOf } from "../../platform/documents";
import { areNeighbors, sceneOf, tokenOf, yardsBetween, type Target } from "../../platform/scene";
import { icon } from "../../platform/system";
import { SHARED_CONDITIONS, type Condition } from "../../models/conditions";
import type { IconModel } from "../models/icon";
import type { WeaponProfile } from "../models/weapon";
import { DRINK_SECONDS } from "./drinks";

const COVERS = [75, 50, 25];

export const CONDITIONS: Condition[] = [
  ...SHARED_CONDITIONS,
  { id: "still", img: icon("meditation"), group: "movement" },
  { id: "walking", img: icon("walk"), group: "movement" },
  { id: "running", img: icon("run"), group: "movement" },
  { id: "evasive", img: icon("dodging"), group: "movement" },
  { id: "cover25", img: icon("wooden-fence"), group: "cover" },
  { id: "cover50", img: icon("brick-wall"), group: "cover" },
  { id: "cover75", img: icon("bunker"), group: "cover" },
  { id: "drunk", img: icon("beer-bottle"), seconds: DRINK_SECONDS },
];

export const movementOf = ({ statuses }: Actor): Movement =>
  keysOf(MOVEMENT).find((key) => statuses.has(key)) ?? "combat";

/** The percentage of an actor that is hidden. */
export const coverOf = ({ statuses }: Actor): number =>
  COVERS.find((cover) => statuses.has(`cover${cover}`)) ?? 0;

export function lightIn(scene: Scene | null): Required<Pick<Situation, "darkness" | "glare">> {
  const isSet = (flag: string) => (key: string) => !!scene && flagOf(scene, flag) === key;
  return {
    darkness: keysOf(DARKNESS).find(isSet("darkness")) ?? "none",
    glare: keysOf(GLARE).find(isSet("glare")) ?? "none",
  };
}

/** The modifiers from an icon's own conditions. `bySight` adds the light, which attacks and defenses need. */
export function ownSituation({ parent: actor, drinks }: IconModel, bySight: boolean): Situation {
  const light = actor.statuses.has("blind") ? ({ darkness: "total" } as const) : lightIn(sceneOf(actor));
  return {
    movement: movementOf(actor),
    drinks: actor.statuses.has("drunk") ? Math.max(1, drinks) : 0,
    ...(bySight && light),
  };
}

/** What of a weapon bears on distance. */
type Reach = Pick<WeaponProfile, "ranged" | "longGun">;

/** Our ruling: a blow reaches a neighbor, and nobody half a yard further. What cannot be measured is in reach. */
export const isBeyondReach = (from: TokenDocument | null, to: TokenDocument | null): boolean =>
  !areNeighbors(from, to);

/**
 * The modifiers from one target: its movement, its cover and, for a ranged weapon, its distance. That may be too close
 * for a long gun to be aimed, or too far for a blow.
 */
export function targetSituation(
  attacker: Actor | null,
  { actor, token }: Target,
  weapon?: Reach,
  options?: { quiet: boolean },
): Situation & { isTooClose: boolean; isTooFar: boolean } {
  const { ranged = false, longGun = false } = weapon ?? {};
  const yards = ranged && attacker ? yardsBetween(tokenOf(attacker), token, options) : null;
  return {
    foeMovement: movementOf(actor),
    cover: coverOf(actor),
    ...(yards !== null && distanceBand(yards, longGun)),
    isTooClose: longGun && yards !== null && isPointBlank(yards),
    isTooFar: !!weapon && !ranged && !!attacker && isBeyondReach(tokenOf(attacker), token),
  };
}
