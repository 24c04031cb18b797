// An actor whose model has a `sight`, in feet, gives it to its tokens. Like light, it changes only their prepared data.
import { feetPerUnit } from "../platform/scene";
import { valueAt } from "../platform/schema";
import { limitSightInLight, seeInDarkness } from "../platform/vision";

/** The sight that each token was last prepared with. */
const prepared = new WeakMap<TokenDocument, string>();

/** The feet seen in light and in darkness. It builds an unlinked token's actor, which is slow, only if the token sees. */
function sightFor(token: TokenDocument): number[] {
  const sight = (token.actorLink || token.sight.enabled) && valueAt(token.actor ?? {}, "system.sight");
  return sight ? ["lit", "dark"].map((key) => Number(valueAt(sight, key))) : [];
}

export const hasNewSight = (token: TokenDocument): boolean =>
  sightFor(token).join() !== (prepared.get(token) ?? "");

/** Call it while the token is prepared. */
export function prepareSight(token: TokenDocument): void {
  const feet = sightFor(token);
  prepared.set(token, feet.join());
  const { parent: scene } = token;
  if (!scene) return;
  const [lit, dark] = feet.map((distance) => distance / feetPerUnit(scene));
  if (dark) seeInDarkness(token, dark);
  if (lit !== undefined) limitSightInLight(token, lit);
}
