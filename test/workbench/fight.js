/* global game, canvas */

// The sample fights. Both functions run inside a client, through public API, and refer to nothing else in this file.

export const FIGHTS = {
  iconoclast: { pack: "forge-rpg.iconoclast-actors", names: ["Rahl", "Kram"], squaresApart: 10 },
  chaos: { pack: "forge-rpg.chaos-actors", names: ["Pic", "Kameron"], squaresApart: 1 },
};

/** As the GM: imports the two fighters, gives each to a player, and places their tokens. */
export async function stageFight({ pack: packId, names, squaresApart, owners }) {
  const pack = game.packs.get(packId);
  const scene = game.scenes.active;
  for (const [i, name] of names.entries()) {
    const entry = pack?.index.getName(name);
    if (!entry) throw new Error(`There is no "${name}" in the pack ${packId}`);
    const actor = await game.actors.importFromCompendium(pack, entry._id, { ownership: { [owners[i]]: 3 } });
    const column = Math.floor((20 - squaresApart) / 2) + i * squaresApart;
    const place = { x: column * scene.grid.size, y: 7 * scene.grid.size };
    const token = await actor.getTokenDocument({ ...place, actorLink: true }, { parent: scene });
    await scene.createEmbeddedDocuments("Token", [token.toObject()]);
  }
}

/** As a player: targets the foe, and opens the own fighter's sheet clear of the chat. */
export async function takeSeat({ own, foe, sheet }) {
  if (canvas.ready) canvas.scene.tokens.getName(foe)?.object.setTarget(true);
  if (sheet) await game.actors.getName(own)?.sheet?.render({ force: true, position: { left: 0, top: 0 } });
}
