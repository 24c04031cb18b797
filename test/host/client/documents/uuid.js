import { CATALOG } from "../../shared/catalog.js";
import { game } from "../state.js";
import { partsOf } from "../utils.js";

export function parseUuid(uuid) {
  if (typeof uuid !== "string" || !uuid) return null;
  const parts = partsOf(uuid).slice();
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const [primaryType, primaryId, ...embedded] = parts;
  const collection = pack ? game.packs?.get(pack) : game.collections?.get(primaryType);
  const [type, id] = parts.slice(-2);
  const primary = embedded.length ? { primaryType, primaryId } : {};
  return {
    uuid,
    type,
    id,
    collection,
    embedded,
    documentType: primaryType,
    documentId: primaryId,
    ...primary,
  };
}

function descend(document, [kind, id, ...rest]) {
  if (!document || !kind) return document ?? null;
  const unlinked = document.documentName === "Token" && !document.actorLink;
  if (unlinked && kind === "Actor") return descend(document.actor, rest);
  const collection = document.collections[CATALOG[kind]?.collection];
  if (!collection)
    throw new Error(`${kind} is not a valid embedded Document within the ${document.documentName} Document`);
  return descend(collection.get(id), rest);
}

const resolveParsed = (parsed) =>
  parsed && descend(parsed.collection?.get(parsed.documentId), parsed.embedded);

export const resolveWorldUuid = (uuid) => resolveParsed(parseUuid(uuid));

/** For a pack this gives only an index entry, as Foundry does when the document is not in its cache. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  const parsed = parseUuid(uuid);
  if (!parsed?.collection?.index) return resolveParsed(parsed);
  if (!parsed.embedded.length) return parsed.collection.index.get(parsed.documentId) ?? null;
  if (strict)
    throw new Error(`fromUuidSync cannot resolve "${uuid}", which is embedded in a compendium document`);
  return null;
}

export async function fromUuid(uuid) {
  const parsed = parseUuid(uuid);
  if (!parsed?.collection?.index) return resolveParsed(parsed);
  return descend(await parsed.collection.getDocument(parsed.documentId), parsed.embedded);
}
