import { html, icon, iconButton } from "../html.js";
import { CONFIG, game } from "../state.js";
import { SidebarTab } from "./tab.js";
import { iconsOf } from "./token.js";

const combatantAt = (target) =>
  game.combat.combatants.get(target.closest("[data-combatant-id]").dataset.combatantId);

async function toggleDefeated(_event, target) {
  const combatant = combatantAt(target);
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
    overlay: true,
    active: defeated,
  });
}

const COMBAT_ACTIONS =
  "startCombat endCombat nextTurn previousTurn nextRound previousRound rollAll rollNPC resetAll";

function row({ id, name, img, css, initiative, isOwner, effects }) {
  const controls = [
    iconButton("toggleHidden", "eye-slash", "Toggle Visibility"),
    iconButton("toggleDefeated", "skull", "Mark Defeated"),
  ];
  const score =
    initiative === null
      ? isOwner && iconButton("rollInitiative", "dice-d20", "Roll Initiative")
      : html`<span>${initiative}</span>`;
  return html`<li class="combatant ${css}" data-combatant-id="${id}" data-action="activateCombatant">
    <img class="token-image" src="${img}" alt="" />
    <div class="token-name">
      <strong class="name ellipsis">${name}</strong>
      <div class="combatant-controls">
        ${game.user.isGM && controls}
        <div class="token-effects">
          ${effects.map((effect) => html`<img class="token-effect" src="${effect.img}" alt="${effect.name}" />`)}
        </div>
      </div>
    </div>
    <div class="token-initiative">${score}</div>
  </li>`;
}

function footer(combat) {
  const wide = (action, label) =>
    html`<button type="button" class="combat-control combat-control-lg" data-action="${action}">
      ${label}
    </button>`;
  const back = iconButton("previousTurn", "arrow-left", "Previous Turn");
  const on = iconButton("nextTurn", "arrow-right", "Next Turn");
  if (!game.user.isGM)
    return combat?.combatant?.players.includes(game.user) && [back, wide("nextTurn", "End Turn")];
  if (!combat) return wide("createCombat", html`${icon("plus")} Create Encounter`);
  if (!combat.started) return wide("startCombat", "Begin Combat");
  const [first, last] = [
    iconButton("previousRound", "backward-step", "Previous Round"),
    iconButton("nextRound", "forward-step", "Next Round"),
  ];
  return [first, back, wide("endCombat", "End Combat"), on, last];
}

export class CombatTracker extends SidebarTab {
  static tabName = "combat";
  static DEFAULT_OPTIONS = {
    classes: ["combat-sidebar"],
    actions: {
      ...Object.fromEntries(COMBAT_ACTIONS.split(" ").map((name) => [name, () => game.combat[name]()])),
      createCombat: () =>
        CONFIG.Combat.documentClass.create({ scene: game.scenes.current?.id, active: true }),
      rollInitiative: (_event, target) => game.combat.rollInitiative([combatantAt(target).id]),
      toggleHidden: (_event, target) => combatantAt(target).update({ hidden: !combatantAt(target).hidden }),
      toggleDefeated,
      activateCombatant(event, target) {
        const { token, actor } = combatantAt(target);
        if (event.detail === 2 && actor?.visible) actor.sheet?.render({ force: true });
        else token?.object?.control();
      },
    },
  };

  get viewed() {
    return game.combat;
  }

  async _prepareContext() {
    const combat = this.viewed;
    const describe = (combatant) => {
      const { id, name, img, initiative, isOwner, hidden, isDefeated, actor } = combatant;
      const active = combatant === combat.combatant;
      const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
      const effects = iconsOf(actor);
      return { id, name, img, initiative, isOwner, hidden, isDefeated, active, css, effects };
    };
    return {
      combat,
      user: game.user,
      turns: combat?.turns.filter((combatant) => combatant.visible).map(describe) ?? [],
    };
  }

  async _renderHTML({ combat, turns }) {
    const title = combat ? (combat.started ? `Round ${combat.round}` : "Not Started") : "No Encounter";
    const tools = [
      iconButton("rollAll", "users", "Roll All"),
      iconButton("resetAll", "arrow-rotate-left", "Reset Initiative"),
    ];
    return html`<header class="combat-tracker-header" data-application-part="header">
        <div class="encounter-controls">
          <strong class="encounter-title">${title}</strong>${combat && game.user.isGM && tools}
        </div>
      </header>
      <ol class="combat-tracker plain scrollable" data-application-part="tracker">
        ${turns.map(row)}
      </ol>
      <nav class="combat-controls" aria-label="Combat" data-application-part="footer">
        ${footer(combat)}
      </nav>`;
  }
}
