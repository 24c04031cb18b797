/* global game, driver, ChatMessage */

/** Runs in one client: plays a list of moves without waiting for the table, and presses the cards' real buttons. */
export async function play({ moves, situation }) {
  const pick = (list, draw) => list[Math.floor(draw * list.length)];
  const press = (selector, draw) =>
    pick([...document.querySelectorAll(`#chat .chat-log .frg-card ${selector}`)], draw)?.click();
  const actors = game.scenes.active.tokens.map(({ actor }) => actor);
  const acts = {
    attack({ draws: [first, second, third] }) {
      const own = pick(
        actors.filter(({ isOwner }) => isOwner),
        first,
      );
      const foes = actors.filter((actor) => actor !== own);
      const weapons = own.items.filter(({ system }) => "ammo" in system);
      return game.system.api.attack(pick(weapons, third), { targets: [pick(foes, second)], situation });
    },
    answer: ({ draws: [draw] }) => press(".frg-offer > .frg-primary", draw),
    undo: ({ draws: [draw] }) => press("[data-action=undo]", draw),
    delete({ draws: [draw] }) {
      const own = game.messages.filter(({ isAuthor }) => isAuthor || game.user.isGM);
      return own.length && ChatMessage.deleteDocuments([pick(own, draw).id]);
    },
    edit: ({ uuid, path, delta }) => driver.find(uuid).update({ [path]: driver.read(uuid, path) + delta }),
  };
  const made = [];
  for (const move of moves) {
    await new Promise((resolve) => setTimeout(resolve, move.wait));
    // The storm refuses some writes. What really landed is read from the server.
    made.push(Promise.resolve(acts[move.kind](move)).catch(() => null));
  }
  await Promise.all(made);
}
