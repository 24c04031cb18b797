import { DialogV2 } from "../apps/dialog.js";
import { DocumentIdField } from "../data/fields.js";
import { Roll } from "../dice/roll.js";
import { Hooks } from "../hooks.js";
import { request } from "../socket.js";
import { CONFIG, game, isV14 } from "../state.js";
import { Document } from "./document.js";
import { common, embedded, flag, image, number, Reference, text, typed } from "./schema.js";

export class Combat extends Document {
  static documentName = "Combat";

  static defineSchema() {
    const position = {
      round: number(0, { integer: true, min: 0 }),
      turn: number(null, { integer: true, min: 0 }),
    };
    return {
      ...common(),
      ...typed("Combat", "base"),
      scene: new Reference(),
      active: flag(),
      sort: number(0),
      ...position,
      ...embedded("Combat"),
    };
  }

  get scene() {
    return game.scenes.get(this._source.scene) ?? null;
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started() {
    return this.round > 0;
  }

  get isActive() {
    return this.active;
  }

  get visible() {
    return true;
  }

  get settings() {
    return game.settings.get("core", "combatTrackerConfig");
  }

  get _state() {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  /** The order is sorted once, and again only when a combatant changes. */
  prepareDerivedData() {
    if (!this.turns?.length) this.setupTurns();
  }

  setupTurns() {
    // Foundry passes the comparison unbound, so an override cannot use `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    this.current ??= this._state;
    this.previous ??= this.current;
    return this.turns;
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByActor(actor) {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }

  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }

  /** No time passes before the first round (issues 12015 and 12018). */
  _secondsTo({ round }) {
    return (Math.max(1, round) - Math.max(1, this.round)) * CONFIG.time.roundTime;
  }

  async _move(hook, data, direction) {
    const options = { direction, worldTime: { delta: this._secondsTo(data) } };
    Hooks.callAll(hook, this, data, options);
    await this.update(data, options);
    return this;
  }

  /** The turns that a step may stop at. */
  get _stops() {
    const { skipDefeated } = this.settings;
    return this.turns.flatMap(({ isDefeated }, turn) => (skipDefeated && isDefeated ? [] : turn));
  }

  startCombat() {
    return this._move("combatStart", { round: 1, turn: 0 });
  }

  nextTurn() {
    const turn = this._stops.find((stop) => stop > (this.turn ?? -1));
    return !this.round || turn === undefined
      ? this.nextRound()
      : this._move("combatTurn", { round: this.round, turn }, 1);
  }

  async previousTurn() {
    if (!this.round) return this;
    const turn = this._stops.findLast((stop) => stop < this.turn);
    return turn === undefined
      ? this.previousRound()
      : this._move("combatTurn", { round: this.round, turn }, -1);
  }

  nextRound() {
    const turn = this.turn === null ? null : (this._stops[0] ?? 0);
    return this._move("combatRound", { round: this.round + 1, turn }, 1);
  }

  async previousRound() {
    if (!this.round) return this;
    const turn = this.round === 1 || this.turn === null ? null : Math.max(0, this.turns.length - 1);
    return this._move("combatRound", { round: this.round - 1, turn }, -1);
  }

  async endCombat() {
    const content = "<p>End this encounter and empty the tracker?</p>";
    if (await DialogV2.confirm({ window: { title: "End Encounter" }, content })) await this.delete();
    return this;
  }

  async activate() {
    await this.constructor.updateDocuments(
      game.combats.map(({ id }) => ({ _id: id, active: id === this.id })),
    );
    return this;
  }

  async rollInitiative(ids, { formula = null, messageOptions = {} } = {}) {
    const { documentClass: ChatMessage } = CONFIG.ChatMessage;
    const updates = [];
    const messages = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      const speaker = ChatMessage.getSpeaker({
        actor: combatant.actor,
        token: combatant.token,
        alias: combatant.name,
      });
      const data = {
        speaker,
        flavor: "Rolls for initiative",
        flags: { core: { initiativeRoll: true } },
        ...messageOptions,
      };
      const mode = combatant.hidden ? (isV14() ? { messageMode: "gm" } : { rollMode: "gmroll" }) : {};
      messages.push(await roll.toMessage(data, { ...mode, create: false }));
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await ChatMessage.createDocuments(messages);
    return this;
  }

  rollAll(options) {
    return this.rollInitiative(
      this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id),
      options,
    );
  }

  rollNPC(options) {
    return this.rollInitiative(
      this.combatants.filter((c) => c.isNPC && c.initiative === null).map(({ id }) => id),
      options,
    );
  }

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  async resetAll() {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    return this;
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    const state = this._state;
    if (state.round === this.current.round && state.turn === this.current.turn) return;
    [this.previous, this.current] = [this.current, state];
    if (options.turnEvents !== false) this._manageTurnEvents();
  }

  async _manageTurnEvents() {
    const { previous, current } = this;
    const forward =
      current.round > previous.round || (current.round === previous.round && current.turn > previous.turn);
    if (forward && game.user.isActiveGM) {
      const [ending, starting] = [previous, current].map(({ combatantId }) =>
        this.combatants.get(combatantId),
      );
      if (ending)
        await this._onEndTurn(ending, { round: previous.round, turn: previous.turn, skipped: false });
      if (current.round > previous.round) {
        if (previous.round) await this._onEndRound({ round: previous.round, skipped: false });
        await this._onStartRound({ round: current.round, skipped: false });
      }
      if (starting)
        await this._onStartTurn(starting, { round: current.round, turn: current.turn, skipped: false });
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onStartTurn() {}
  async _onEndTurn() {}
  async _onStartRound() {}
  async _onEndRound() {}

  _keepTurn(userId) {
    this.setupTurns();
    const turn = this.turns.findIndex(({ id }) => id === this.current.combatantId);
    if (this.started && turn >= 0 && turn !== this.turn) {
      this.turn = this._source.turn = turn;
      const write = {
        action: "update",
        documentName: "Combat",
        parentUuid: null,
        options: { turnEvents: false },
      };
      // Foundry moves the turn within the same write, so this one may fail without a word.
      if (userId === game.user.id) request({ ...write, entries: [{ _id: this.id, turn }] }).catch(() => {});
    }
    this.current = this._state;
  }

  _onCreateDescendantDocuments(...args) {
    super._onCreateDescendantDocuments(...args);
    this._keepTurn(args.at(-1));
  }

  _onUpdateDescendantDocuments(...args) {
    super._onUpdateDescendantDocuments(...args);
    this._keepTurn(args.at(-1));
  }

  _onDeleteDescendantDocuments(...args) {
    super._onDeleteDescendantDocuments(...args);
    this._keepTurn(args.at(-1));
  }
}

export class Combatant extends Document {
  static documentName = "Combatant";

  static defineSchema() {
    const links = {
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
    };
    const state = { initiative: number(), hidden: flag(), defeated: flag() };
    return { ...common(), ...typed("Combatant", "base"), ...links, name: text(), img: image(), ...state };
  }

  get combat() {
    return this.parent;
  }

  get token() {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players() {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isNPC() {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  get visible() {
    return !this.hidden || this.isOwner;
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  prepareDerivedData() {
    this.name ||= this.token?.name || this.actor?.name || "Unknown Participant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }

  getInitiativeRoll(formula) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  async rollInitiative(formula) {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
