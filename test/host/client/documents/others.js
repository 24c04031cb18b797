import { ArrayField } from "../data/containers.js";
import { ObjectField, SanitizedField } from "../data/fields.js";
import { hide } from "../data/model.js";
import { canvas, CONFIG, CONST, game, host, ui, violation } from "../state.js";
import { Document } from "./document.js";
import {
  authorField,
  common,
  embedded,
  filed,
  flag,
  group,
  image,
  name,
  number,
  optionalText,
  ownership,
  Reference,
  text,
} from "./schema.js";

/** The lowest role that holds each permission by default. */
const PERMISSIONS = {
  ACTOR_CREATE: 3,
  ITEM_CREATE: 3,
  TOKEN_CREATE: 3,
  SETTINGS_MODIFY: 3,
  FILES_BROWSE: 2,
  JOURNAL_CREATE: 2,
  MACRO_SCRIPT: 1,
  MESSAGE_WHISPER: 1,
};

export class User extends Document {
  static documentName = "User";

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      role: number(1),
      color: text(),
      avatar: image(),
      character: new Reference(),
      hotbar: new ObjectField(),
    };
  }

  _configure(options) {
    super._configure(options);
    hide(this, "active", false);
    hide(this, "targets", new Set());
    Object.defineProperty(this.targets, "ids", { get: () => [...this.targets].map(({ id }) => id) });
  }

  get isGM() {
    return this.hasRole("ASSISTANT");
  }

  get isSelf() {
    return this === game.user;
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }

  get character() {
    return game.actors.get(this._source.character) ?? null;
  }

  get viewedScene() {
    return canvas.scene?.id ?? null;
  }

  getUserLevel(user) {
    return user === this ? 3 : 0;
  }

  hasRole(role) {
    return this.role >= (CONST.USER_ROLES[role] ?? role);
  }

  can(action) {
    const role = PERMISSIONS[action] ?? CONST.USER_ROLES[action];
    if (role === undefined) throw violation(`the permission "${action}" is not implemented`);
    return this.role >= role;
  }

  hasPermission(permission) {
    return this.can(permission);
  }

  async assignHotbarMacro(macro, slot) {
    slot ??= Array.from({ length: 50 }, (_, i) => i + 1).find((free) => !this.hotbar[free]);
    const { [slot]: _old, ...others } = this.hotbar;
    return this.update({ hotbar: macro ? { ...others, [slot]: macro.id } : others }, { recursive: false });
  }
}

export class Setting extends Document {
  static documentName = "Setting";

  static defineSchema() {
    return { ...common(), key: name(), value: text({ nullable: true, trim: false }), user: optionalText() };
  }

  _onCreate(...args) {
    super._onCreate(...args);
    game.settings._changed(this, ...args.slice(1));
  }

  _onUpdate(...args) {
    super._onUpdate(...args);
    game.settings._changed(this, ...args.slice(1));
  }
}

export class Folder extends Document {
  static documentName = "Folder";

  static defineSchema() {
    const looks = { description: text(), color: optionalText(), sorting: text({ initial: "a" }) };
    return { ...common(), name: name(), type: name(), folder: new Reference(), sort: number(0), ...looks };
  }

  /** In a pack, these are index entries. */
  get contents() {
    return (this.compendium?.index ?? game.collections.get(this.type)).filter(
      (entry) => (entry._source ?? entry).folder === this.id,
    );
  }

  getSubfolders(recursive = false) {
    const children = (this.compendium?.folders ?? game.folders).filter((folder) => folder.folder === this);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}

const AsyncFunction = (async () => {}).constructor;

export class Macro extends Document {
  static documentName = "Macro";

  static defineSchema() {
    const type = text({ choices: ["script", "chat"], initial: "chat" });
    const body = {
      scope: text({ initial: "global" }),
      command: text(),
      img: image("icons/svg/dice-target.svg"),
    };
    return { ...common(), name: name(), type, author: authorField(), ...body, ...filed() };
  }

  static canUserCreate() {
    return true;
  }

  get author() {
    return game.users.get(this._source.author) ?? null;
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get canExecute() {
    return this.visible;
  }

  async execute(scope = {}) {
    if (!this.canExecute) return void ui.notifications.warn(`You may not run the macro "${this.name}".`);
    const { documentClass: ChatMessage } = CONFIG.ChatMessage;
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const token = canvas.tokens?.controlled[0] ?? null;
    const names = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(
      this,
      ...Object.values(names),
    );
  }
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";

  static defineSchema() {
    // Categories are documents in Foundry. The host takes only an empty list of them.
    const categories = new ArrayField(new ObjectField(), { max: 0 });
    return { ...common(), name: name(), categories, ...embedded("JournalEntry"), ...filed() };
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      type: text({ initial: "text" }),
      system: new ObjectField(),
      title: group({ show: flag(true), level: number(1) }),
      text: group({ content: new SanitizedField(), markdown: text(), format: number(1) }),
      src: optionalText(),
      sort: number(0),
      ownership: ownership(),
    };
  }
}

export function playSound(data) {
  host.sounds.push(data.src);
}
