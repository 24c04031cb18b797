import { tracked } from "../activity.js";
import { CompendiumWindow } from "../ui/directories.js";
import { request } from "../socket.js";
import { canvas, CONFIG, CONST, game, onlyOptions, violation } from "../state.js";
import { Collection, deepClone, getProperty, mergeObject, setProperty } from "../utils.js";
import { DocumentCollection } from "./schema.js";

export class WorldCollection extends DocumentCollection {
  get folders() {
    return new Collection(
      game.folders.filter(({ type }) => type === this.documentName).map((folder) => [folder.id, folder]),
    );
  }

  fromCompendium(
    document,
    { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = {},
  ) {
    const data = document.toObject?.() ?? deepClone(document);
    if (document.pack) data._stats.compendiumSource = document.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0, [game.user.id]: 3 };
    return data;
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), { clearFolder: true, ...options });
    return this.documentClass.create(mergeObject(data, changes), options);
  }
}

class Users extends WorldCollection {
  get activeGM() {
    return (
      this.filter((user) => user.active && user.isGM).sort(
        (a, b) => b.role - a.role || a.id.localeCompare(b.id),
      )[0] ?? null
    );
  }

  get players() {
    return this.filter((user) => !user.isGM);
  }

  get current() {
    return game.user;
  }
}

class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return canvas.scene ?? undefined;
  }

  get current() {
    return this.viewed ?? this.active;
  }
}

class Combats extends WorldCollection {
  get combats() {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }

  get active() {
    return this.combats.find((combat) => combat.active);
  }

  get viewed() {
    return this.active ?? this.combats[0] ?? null;
  }
}

export const COLLECTION_CLASSES = { User: Users, Scene: Scenes, Combat: Combats };

export class CompendiumCollection extends DocumentCollection {
  #sources;
  #window;

  /** A world's own pack comes with its `documents`, and is not locked. */
  constructor({ metadata, documents, index = documents, folders = [] }) {
    super(metadata.type);
    this.locked = !documents;
    this.#sources = documents;
    this.metadata = metadata;
    this.collection = metadata.id;
    this.title = metadata.label;
    this.index = new Collection(
      index.map((entry) => [entry._id, { ...entry, uuid: this.getUuid(entry._id) }]),
    );
    this.folders = new Collection(
      folders.map((data) => [data._id, new CONFIG.Folder.documentClass(data, { pack: metadata.id })]),
    );
  }

  static createCompendium({ type, label, name = label.toLowerCase() }) {
    return request({ pack: { id: `world.${name}`, type, label, name, packageType: "world" }, entries: [] });
  }

  /** Takes in a world pack that the server has made or added to. */
  static _receive(data) {
    const fresh = new CompendiumCollection(data);
    const pack = game.packs.get(fresh.collection) ?? fresh;
    pack.clear();
    pack.index = fresh.index;
    pack.#sources = data.documents;
    game.packs.set(pack.collection, pack);
    return pack;
  }

  /** Exports a document to this pack, under the id that it has. */
  async importDocument(document) {
    if (this.locked) throw violation(`cannot create a ${this.documentName} in a locked compendium`);
    const data = document.toCompendium(this, { keepId: true });
    const draft = new this.documentClass(data, { pack: this.collection });
    if ((await draft._preCreate(data, { keepId: true, pack: this.collection }, game.user)) === false) return;
    await request({ pack: this.metadata, entries: [draft.toObject()] });
    return this.getDocument(draft.id);
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user = game.user) {
    const grants = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" });
    return Math.max(
      0,
      ...grants
        .filter(([role]) => user.hasRole(role))
        .map(([, level]) => CONST.DOCUMENT_OWNERSHIP_LEVELS[level]),
    );
  }

  get visible() {
    return game.user.isGM || this.getUserLevel() >= 2;
  }

  #fetch() {
    return (this.#sources ??= tracked(
      fetch(`packs/${this.collection}.json`).then((response) => response.json()),
    ));
  }

  #build(data) {
    if (this.has(data._id)) return this.get(data._id);
    const document = new this.documentClass(data, { pack: this.collection });
    this.set(document.id, document);
    return document;
  }

  async getIndex(options = {}) {
    onlyOptions("getIndex", options, ["fields"]);
    for (const data of options.fields?.length ? await this.#fetch() : []) {
      for (const path of options.fields) {
        const value = getProperty(data, path);
        if (value !== undefined) setProperty(this.index.get(data._id), path, deepClone(value));
      }
    }
    return this.index;
  }

  async getDocument(id) {
    const data = (await this.#fetch()).find(({ _id }) => _id === id);
    return data ? this.#build(data) : null;
  }

  async getDocuments(query = {}) {
    const matches = (data, [key, wanted]) => {
      if (key.endsWith("__in")) return wanted.includes(data[key.slice(0, -4)]);
      if (/__|\./.test(key)) throw violation(`the query "${key}" is not implemented`);
      return data[key] === wanted;
    };
    const found = (await this.#fetch()).filter((data) =>
      Object.entries(query).every((term) => matches(data, term)),
    );
    return found.map((data) => this.#build(data));
  }

  render(force = false) {
    return (this.#window ??= new CompendiumWindow({ pack: this })).render({ force: Boolean(force) });
  }
}
