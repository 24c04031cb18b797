// A document that comes back from a backup has its old id, and the log's cards still name it. It is marked as
// restored, which gives its actors a new identity: nothing that was addressed to the old one acts on them.
import { flagOf, flagPath, updateSource, type AnyDocument } from "../platform/documents";
import { valueAt } from "../platform/schema";
import { prepareLight } from "./light";
import { prepareSight } from "./sight";

/** The mark names its document, as a copy or an unlinked token inherits the flag. */
const newMark = ({ uuid }: AnyDocument): string => `${uuid}:${foundry.utils.randomID(4)}`;

function markOf(document: AnyDocument | null | undefined): string {
  const flag = document && flagOf(document, "restored");
  if (!document || typeof flag !== "string") return "";
  const [uuid, mark = ""] = flag.split(":");
  return uuid === document.uuid ? mark : "";
}

/** Text that changes whenever the actor, its token or its scene is restored. Blank if none ever was. */
export function restoreMarks(actor: Actor): string {
  const { token } = actor;
  return token ? markOf(actor) + markOf(token) + markOf(token.parent) : markOf(actor);
}

/** Marks a document that is being created, if it keeps an id that it had before. */
export function markIfRecreated(document: AnyDocument, options: object): void {
  if (valueAt(options, "keepId")) updateSource(document, { [flagPath("restored")]: newMark(document) });
}

/** Adds the mark to an update that puts a backup over a document. */
export function markUpdate(document: AnyDocument, changes: object): void {
  foundry.utils.setProperty(changes, flagPath("restored"), newMark(document));
}

export class ForgeToken extends TokenDocument {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    prepareLight(this);
    prepareSight(this);
  }

  protected override async _preCreate(
    ...args: Parameters<TokenDocument["_preCreate"]>
  ): Promise<boolean | undefined> {
    markIfRecreated(this, args[1]);
    return (await super._preCreate(...args)) ?? undefined;
  }

  /** A token gets another actor, under the same UUID, when its delta is replaced or its link changes. */
  protected override async _preUpdate(
    ...args: Parameters<TokenDocument["_preUpdate"]>
  ): Promise<boolean | undefined> {
    const [changes] = args;
    const differs = (key: "actorId" | "actorLink"): boolean => key in changes && changes[key] !== this[key];
    if (
      valueAt(changes, "delta.system.lastReceipt") ||
      ("delta" in changes && args[1].recursive === false) ||
      differs("actorId") ||
      differs("actorLink")
    )
      markUpdate(this, changes);
    return (await super._preUpdate(...args)) ?? undefined;
  }
}

export class ForgeScene extends Scene {
  protected override async _preCreate(
    ...args: Parameters<Scene["_preCreate"]>
  ): Promise<boolean | undefined> {
    markIfRecreated(this, args[1]);
    return (await super._preCreate(...args)) ?? undefined;
  }

  protected override async _preUpdate(
    ...args: Parameters<Scene["_preUpdate"]>
  ): Promise<boolean | undefined> {
    const tokens = valueAt(args[0], "tokens");
    if (Array.isArray(tokens) && tokens.some((token: object) => "delta" in token)) markUpdate(this, args[0]);
    return (await super._preUpdate(...args)) ?? undefined;
  }
}
