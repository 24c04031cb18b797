import { modelOf } from "../../platform/model";
import { ActorModel } from "../../models/actor";
import { ForgeActorSheet } from "./actor-sheet";

const idle = (): Promise<unknown> => new Promise((resolve) => requestIdleCallback(resolve));

/** Makes the browser read the sheet's styles and fetch its typeface and icons. It is gone before anything is painted. */
function layOutUnseen({ options }: ForgeActorSheet, markup: string): void {
  const [frame, content] = [document.createElement("div"), document.createElement("div")];
  frame.className = options.classes.join(" ");
  frame.style.cssText = "position: fixed; width: 720px; height: 720px";
  content.className = options.window.contentClasses.join(" ");
  content.innerHTML = markup;
  frame.append(content);
  document.body.append(frame);
  // Lists and rows are laid out only when something asks where their contents are.
  for (const name of content.querySelectorAll(".frg-row:first-child .frg-name")) name.getBoundingClientRect();
  frame.getBoundingClientRect();
  frame.remove();
}

/**
 * Fetches, compiles and lays out a sheet's templates while the page is idle, for the actor that this user is most
 * likely to open. Otherwise that work would be most of the wait for the first sheet.
 */
export async function warmUpSheets(): Promise<void> {
  // Safari has no idle callbacks.
  if (!("requestIdleCallback" in globalThis)) return;
  const isCharacter = (actor: Actor): boolean =>
    actor.isOwner && !!modelOf(actor, ActorModel)?.isPlayerCharacter;
  await idle();
  const sheet = (game.user.character ?? game.actors.find(isCharacter))?.sheet;
  if (!(sheet instanceof ForgeActorSheet)) return;
  const markup = await sheet.rehearse(idle);
  await idle();
  if (!sheet.rendered) layOutUnseen(sheet, markup);
}
