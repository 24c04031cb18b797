import { enrichHTML } from "../apps/text-editor.js";
import { ArrayField } from "../data/containers.js";
import { DocumentIdField, SanitizedField, StringField } from "../data/fields.js";
import { Roll } from "../dice/roll.js";
import { Hooks } from "../hooks.js";
import { element, html, iconButton, raw } from "../html.js";
import { canvas, CONFIG, game, host, isV14, ui, violation } from "../state.js";
import { Document } from "./document.js";
import { authorField, common, flag, group, number, optionalText, typed } from "./schema.js";

export const modeSetting = () => (isV14() ? "messageMode" : "rollMode");
export const modeChoices = () => (isV14() ? CONFIG.ChatMessage.modes : CONFIG.Dice.rollModes);

export function modeOption(options) {
  const other = isV14() ? "rollMode" : "messageMode";
  if (options[other] !== undefined) throw violation(`the option "${other}" belongs to the other generation`);
  return options[modeSetting()];
}

export function applyMode(data, mode) {
  if (!mode || mode === "roll") mode = game.settings.get("core", modeSetting());
  if (!(mode in modeChoices())) throw violation(`"${mode}" is not a mode of v${host.generation}`);
  const kind = mode.replace(/roll$/, "");
  if (kind === "self") data.whisper = [game.user.id];
  else if (kind === "public" || kind === "ic") data.whisper = [];
  else if (!data.whisper?.length) data.whisper = game.users.filter((user) => user.isGM).map(({ id }) => id);
  data.blind = kind === "blind";
  return data;
}

class RollField extends StringField {
  _cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  _validateType(value) {
    if (!value.includes('"evaluated":true'))
      throw new Error("Roll objects added to ChatMessage documents must be evaluated");
  }
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static defineSchema() {
    return {
      ...common(),
      ...typed("ChatMessage", "base"),
      style: number(0),
      author: authorField(),
      timestamp: number(() => Date.now()),
      title: new StringField(),
      flavor: new SanitizedField(),
      content: new SanitizedField(),
      speaker: group({
        scene: new DocumentIdField(),
        actor: new DocumentIdField(),
        token: new DocumentIdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new DocumentIdField({ nullable: false })),
      blind: flag(),
      rolls: new ArrayField(new RollField()),
      sound: optionalText(),
      emote: flag(),
    };
  }

  static canUserCreate() {
    return true;
  }

  prepareDerivedData() {
    this.rolls = this._source.rolls.map((json) => Roll.fromJSON(json));
  }

  get author() {
    return game.users.get(this._source.author) ?? null;
  }

  get isAuthor() {
    return this._source.author === game.user.id;
  }

  get isRoll() {
    return this._source.rolls.length > 0;
  }

  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }

  get alias() {
    return this.speaker.alias || this.speakerActor?.name || this.author?.name || "";
  }

  getUserLevel(user) {
    return user.id === this._source.author ? 3 : 0;
  }

  get _shown() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }

  get visible() {
    return this._shown;
  }

  get isContentVisible() {
    if (!this.isRoll) return this.visible;
    if (!this.whisper.length || this.whisper.includes(game.user.id)) return true;
    return this.isAuthor && !this.blind && host.quirks.ownPrivateRolls === "shown";
  }

  static getSpeaker({ scene, actor, token, alias } = {}) {
    token =
      token?.document ??
      token ??
      (actor
        ? (actor.token ?? actor.getActiveTokens(true, true)[0])
        : canvas.tokens?.controlled[0]?.document);
    actor ??= token ? token.actor : game.user.character;
    const sceneId = (token?.parent ?? scene ?? canvas.scene)?.id ?? null;
    return {
      scene: sceneId,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias: alias ?? (token ?? actor ?? game.user).name,
    };
  }

  static getSpeakerActor(speaker) {
    return (
      game.scenes.get(speaker?.scene)?.tokens.get(speaker.token)?.actor ??
      game.actors.get(speaker?.actor) ??
      null
    );
  }

  static getWhisperRecipients(name) {
    if (/^(gm|dm)$/i.test(name)) return game.users.filter((user) => user.isGM);
    return game.users.filter((user) =>
      name === "players" ? !user.isGM : user.name.toLowerCase() === name.toLowerCase(),
    );
  }

  static applyRollMode(data, mode) {
    return applyMode(data, mode);
  }

  static applyMode(data, mode) {
    return applyMode(data, mode);
  }

  applyRollMode(mode) {
    this.updateSource(applyMode({ whisper: this.whisper }, mode));
  }

  applyMode(mode) {
    this.updateSource(applyMode({ whisper: this.whisper }, mode));
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    const mode = modeOption(options);
    // v13's option is documented for rolls only.
    if (mode && (isV14() || this.isRoll)) this.updateSource(applyMode({ whisper: this.whisper }, mode));
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    ui.chat.postOne(this, { notify: true });
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    ui.chat.updateMessage(this);
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    ui.chat.deleteMessage(this.id);
  }

  async renderHTML(options = {}) {
    if (typeof this.system.renderHTML === "function") {
      const own = await this.system.renderHTML(options);
      Hooks.callAll("renderChatMessageHTML", this, own);
      return own;
    }
    const isPrivate = !this.isContentVisible;
    const hidden = isPrivate && this.isRoll;
    let content = hidden ? "" : await enrichHTML(this.content);
    const custom = content.includes("<");
    if (this.isRoll && (!custom || host.quirks.customContent === "keepsRolls")) {
      const rolls = await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate, message: this })));
      content = (custom ? content : "") + rolls.join("");
    }
    const alias = hidden ? this.author?.name : this.alias;
    const flavor = hidden
      ? html`${this.author?.name} privately rolled some dice`
      : this.flavor && raw(this.flavor);
    const names = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const canReveal = names && !isPrivate && (game.user.isGM || this.isAuthor);
    const classes = ["chat-message message flexcol", names && "whisper", this.blind && "blind"]
      .filter(Boolean)
      .join(" ");
    const item = element(
      html`<li class="${classes}" data-message-id="${this.id}">
        <header class="message-header flexrow">
          <h4 class="message-sender">${alias}</h4>
          <span class="message-metadata">
            ${canReveal && iconButton("revealMessage", "eye", "Reveal to everyone")}
            ${this.isOwner && iconButton("deleteMessage", "trash", "Delete message")}
          </span>
          ${names && !hidden && html`<span class="whisper-to">To: ${names}</span>`}
          ${flavor && html`<span class="flavor-text">${flavor}</span>`}
        </header>
        <div class="message-content">${raw(content)}</div>
      </li>`,
    );
    Hooks.callAll("renderChatMessageHTML", this, item, {
      message: this.toObject(false),
      user: game.user,
      author: this.author,
      alias,
    });
    return item;
  }
}
