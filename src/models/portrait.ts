import type { Data } from "../platform/system";
import { GAMES } from "./games";

/** Whether a picture is only what a new actor or item of its subtype is given. */
export const isDefaultArt = (kind: "actors" | "items", type: string, img?: string | null): boolean =>
  !img || GAMES.some((one) => one[kind][type]?.img === img);

/** The update that gives an actor a portrait. Whichever of its portrait and its token's picture was chosen stays. */
export function portraitUpdate(actor: Actor, img?: string | null): Data {
  if (!img || !isDefaultArt("actors", actor.type, actor.img)) return {};
  const followsToo = !actor.token && isDefaultArt("actors", actor.type, actor.prototypeToken.texture.src);
  return { img, ...(followsToo && { "prototypeToken.texture.src": img }) };
}
