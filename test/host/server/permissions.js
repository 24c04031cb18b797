const OWNER = 3;
const within = (changes, allowed) =>
  Object.keys(changes).every((key) => key === "_id" || allowed.includes(key.replace(/^==/, "")));

/** Whether a player may make this write. `target` is the stored document, or the new one. GMs may do anything. */
export function playerMay(store, user, { action, documentName }, { root, parentKind, target, changes }) {
  const owns = (data) => (data?.ownership?.[user._id] ?? data?.ownership?.default ?? 0) >= OWNER;
  const ownsActor = (actorId) => owns(store.collections.Actor.get(actorId));
  if (action === "update" && ("ownership" in changes || "==ownership" in changes)) return false;

  switch (documentName) {
    case "ChatMessage":
    case "Macro":
      if (store.quirks.forgedAuthor === "accepted" && action === "create") return true;
      return target.author === user._id && (changes?.author ?? user._id) === user._id;
    case "User":
      return (
        action === "update" && target._id === user._id && within(changes, ["hotbar", "flags", "character"])
      );
    case "Token":
      return action === "update" && ownsActor(target.actorId);
    case "Combat":
      return (
        action === "update" &&
        within(changes, ["round", "turn"]) &&
        target.combatants.some((c) => ownsActor(c.actorId))
      );
    case "Combatant":
      if (action === "delete" || !ownsActor(target.actorId)) return false;
      return action === "create" || within(changes, ["initiative", "defeated", "flags", "system"]);
    case "Actor":
    case "Item":
    case "ActiveEffect":
    case "JournalEntry":
    case "JournalEntryPage":
      return parentKind ? owns(root) : action === "update" && owns(target);
    default:
      return false;
  }
}
