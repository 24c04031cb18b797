/* global game, driver, ChatMessage */

/** Runs in one client: plays a list of moves without waiting for the table, and presses the cards' real buttons. */
export async function play({ moves, paths }) {
  const pick = (list, draw) => list[Math.floor(draw * list.length)];
  const press = (selector, draw) =>
    pick([...document.querySelectorAll(`#chat .chat-log .frg-card ${selector}`)], draw)?.click();
  const actors = game.scenes.active.tokens.map(({ actor }) => actor);
  const acts = {
    attack({ draw, other }) {
      const own = pick(
        actors.filter(({ isOwner }) => isOwner),
        draw,
      );
      const foes = actors.filter((actor) => actor !== own);
      return game.system.api.attack(own.items.getName("Weapon"), { targets: [pick(foes, other)] });
    },
    answer: ({ draw }) => press(".frg-offer > .frg-primary", draw),
    undo: ({ draw }) => press("[data-action=undo]", draw),
    delete({ draw }) {
      const own = game.messages.filter(({ isAuthor }) => isAuthor || game.user.isGM);
      return own.length && ChatMessage.deleteDocuments([pick(own, draw).id]);
    },
    edit({ fighter, number, delta }) {
      const document = driver.find(number === "wear" ? `${fighter}/Armor` : fighter);
      return document.update({ [paths[number]]: driver.read(document.uuid, paths[number]) + delta });
    },
  };
  const made = [];
  for (const move of moves) {
    await new Promise((resolve) => setTimeout(resolve, move.wait));
    // The storm refuses some writes. What really landed is read from the server.
    made.push(Promise.resolve(acts[move.kind](move)).catch(() => null));
  }
  await Promise.all(made);
}
