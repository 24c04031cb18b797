import { type BlockGrammar, type BlockText, placed, splitBlocks } from "../rules/text/blocks";
import type { Notice, Parsed } from "../rules/text/notice";
import { findFolder, folderNamed } from "../platform/library";
import type { Data, GameId } from "../platform/system";
import { joined, notify, t, tCount, typeLabel } from "../platform/text";
import { gameById } from "../models/games";
import { createActors, saveActor } from "../creation/save-actor";
import type { Catalog } from "../creation/catalog";
import type { ActorParts, NewActor } from "../creation/creator";
import { checkboxField, selectField, textField, type FormField } from "../ui/form-field";
import { cappedList, type ListRow, type List } from "../ui/list";
import { noticeTexts } from "../ui/notices";
import { action } from "../ui/window";
import { typeOptions, type LabeledValue } from "../ui/field";
import { Corrections, type PreviewRow } from "./corrections";
import { paragraphTexts, previewList } from "./preview";
import type { TableReader } from "./rows";
import { withPictures } from "./pictures";
import { SourceWindow } from "./source-window";

export interface PastedActor {
  name: string;
  type: string;
  preview: { title?: string; figures: LabeledValue[]; lines: string[]; lists: List[] };
  build(): ActorParts;
}

/** What a game supplies to the paste window. */
export interface PasteReader {
  id: GameId;
  blocks: BlockGrammar<unknown>;
  tables: Pick<TableReader, "labels">;
  /** Reads one block. Without `type`, the subtype is guessed from the text. */
  readPasted(text: string, catalog: Catalog, corrections: Corrections, type?: string): Parsed<PastedActor>;
}

/** One block of the text, with what the user has set for it by hand. That lasts while its text stays the same. */
class Block {
  /** These override what the text says. */
  name?: string;
  type?: string;
  isWanted?: boolean;
  read: Parsed<PastedActor>;
  readonly #corrections = new Corrections(() => this.reread());

  constructor(
    public source: BlockText,
    readonly window: PasteWindow,
  ) {
    this.read = this.reread();
  }

  reread(): Parsed<PastedActor> {
    const { tools, catalog, blank } = this.window;
    return (this.read = tools.readPasted(
      this.source.text,
      catalog,
      this.#corrections,
      this.type ?? blank?.type,
    ));
  }

  get actor(): PastedActor | undefined {
    const actor = this.read.ok ? this.read.value : undefined;
    return actor && { ...actor, name: this.name ?? (actor.name || (this.window.blank?.name ?? "")) };
  }

  get isReady(): boolean {
    return !!this.actor?.name.trim();
  }

  get warnings(): Notice[] {
    return this.read.ok ? this.read.warnings.filter(({ key }) => key !== "noName" || !this.isReady) : [];
  }
}

const newActor = (actor: PastedActor): NewActor =>
  withPictures({ ...actor.build(), name: actor.name.trim(), type: actor.type });

export class PasteWindow extends SourceWindow<Block[]> {
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      create: action((window: PasteWindow) => window.#create()),
      show: action((window: PasteWindow, index) => window.#show(index)),
    },
  };

  /** The index of the block whose preview shows. */
  #shown = 0;
  #folder = t("Content.Paste.defaultFolder");
  /** The names of the actors that this window has made, wherever they are now. */
  readonly #made = new Set<string>();

  constructor(
    readonly tools: PasteReader,
    readonly catalog: Catalog,
    readonly blank?: Actor,
  ) {
    super(tools.id);
  }

  override get title(): string {
    return t("Content.Paste.title");
  }

  get #blocks(): Block[] {
    return this.parsed?.ok ? this.parsed.value : [];
  }

  /** Whether several actors are made. A blank actor takes the one block that shows. */
  get #isBatch(): boolean {
    return this.#blocks.length > 1 && !this.blank;
  }

  protected override parse(text: string): Parsed<Block[]> {
    const split = splitBlocks(text, this.tools.blocks);
    if (!split.ok) return split;
    const known = new Map(this.#blocks.map((block) => [block.source.text, block]));
    const value = split.value.map((source) => {
      const block = known.get(source.text) ?? new Block(source, this);
      known.delete(source.text);
      return Object.assign(block, { source });
    });
    if (this.#shown >= value.length) this.#shown = 0;
    return { ...split, value };
  }

  /** The blocks to make actors of. One that was made, or whose name the folder has, starts unchecked, so nothing is doubled. */
  #choice(): { chosen: Block[]; isThere(block: Block): boolean } {
    const folderName = this.#folder.trim();
    const home = folderName ? findFolder("Actor", folderName) : undefined;
    // Where no folder is named, or none can be made, actors go to the top of the directory.
    const isNew = !home && folderName && game.user.isGM;
    const there = isNew ? [] : game.actors.filter(({ folder }) => folder?.id === home?.id);
    const names = new Set([...this.#made, ...there.map(({ name }) => name)]);
    const isThere = ({ actor }: Block): boolean => names.has(actor?.name.trim() ?? "");
    const chosen = this.#blocks.filter(
      (block, index) =>
        block.isReady && (this.#isBatch ? (block.isWanted ?? !isThere(block)) : index === this.#shown),
    );
    return { chosen, isThere };
  }

  async #create(): Promise<void> {
    this.reread();
    const actors = this.#choice().chosen.flatMap(({ actor }) => (actor ? newActor(actor) : []));
    const [first] = actors;
    if (!first) return;
    if (!this.#isBatch) await saveActor(first, this.blank);
    else {
      const name = this.#folder.trim();
      await createActors(actors, { folder: name ? await folderNamed("Actor", name) : null });
      for (const actor of actors) this.#made.add(actor.name);
      notify("info", tCount("Content.Paste.created", actors.length));
    }
    // The text stays while it has blocks to mend.
    if (!this.#isBatch || this.#blocks.every(({ isReady }) => isReady)) await this.finish();
    for (const block of this.#blocks) block.isWanted = undefined;
  }

  #labelOf({ actor, source }: Block): string {
    return actor?.name.trim() || t("Content.Paste.unnamed", { line: source.line });
  }

  #batch(): object {
    const { chosen, isThere } = this.#choice();
    const wanted = new Set(chosen);
    const rows = this.#blocks.map((block, index): ListRow => {
      const { actor, isReady, warnings } = block;
      const label = this.#labelOf(block);
      const guesses = actor?.preview.lists.some(({ rows }) =>
        rows.some(({ tag }) => tag?.includes(t("Content.guess"))),
      );
      return {
        key: `block${index}`,
        label,
        chosen: index === this.#shown,
        button: {
          action: "show",
          value: String(index),
          icon: "eye",
          label: t("Content.Paste.show", { label }),
        },
        detail: joined(
          actor && typeLabel({ documentName: "Actor", type: actor.type }),
          warnings.length > 0 && tCount("Content.Paste.remarks", warnings.length),
          isThere(block) && t("Content.Paste.inFolder"),
        ),
        tag: !isReady ? t("Content.Paste.leftOut") : guesses ? t("Content.guess") : "",
        toggle: isReady
          ? checkboxField(`wanted${index}`, label, wanted.has(block), (on) => (block.isWanted = on))
          : undefined,
      };
    });
    return {
      folder: textField("folder", t("Content.Paste.folder"), this.#folder, (name) => (this.#folder = name)),
      list: { title: t("Content.Paste.found", { count: rows.length }), ...cappedList(rows) },
    };
  }

  #show(index: string): void {
    this.#shown = Number(index);
    const pane = this.element.querySelector("[data-key=preview]");
    if (pane) pane.scrollTop = 0;
  }

  #picker(): FormField {
    const options = this.#blocks.map((block, index) => ({
      value: String(index),
      label: this.#labelOf(block),
    }));
    const show = (index: string) => this.#show(index);
    return selectField("shown", t("Content.Paste.shown"), String(this.#shown), options, show);
  }

  #preview(block: Block): object {
    if (!block.actor) return { lines: [t("Content.Paste.mend", { line: block.source.line })] };
    const { name, type, preview } = block.actor;
    const types = typeOptions("Actor", Object.keys(gameById(this.gameId).actors));
    const retype = (chosen: string): unknown => Object.assign(block, { type: chosen }).reread();
    const { img, system, items } = newActor(block.actor);
    const pictures = new Map(items.map((item) => [`${item.type} ${item.name}`, item.img]));
    const pictured = (row: PreviewRow) => ({ ...row, img: pictures.get(`${row.type} ${row.label}`) });
    return {
      ...preview,
      img,
      lists: preview.lists.map((list) => ({
        ...previewList(list.rows.map(pictured), this.gameId, this.tools.tables.labels),
        title: list.title,
        note: list.note,
      })),
      name: textField("name", t("Content.name"), name, (typed) => (block.name = typed)),
      type: !this.blank && selectField("type", t("Content.type"), type, types, retype),
      isTypeGuessed: !this.blank && !block.type,
      notes: paragraphTexts(String(system.notes ?? "")),
    };
  }

  protected override values(): object {
    const { parsed } = this;
    const blocks = this.#blocks;
    const shown = blocks[this.#shown];
    const { length: count } = this.#choice().chosen;
    const place = shown?.source.isRow ? "row" : "line";
    const ofBlock = (notices: Notice[], { source }: Block): Notice[] =>
      blocks.length > 1 || source.isRow ? placed(notices, source) : notices;
    const problems =
      parsed && !parsed.ok
        ? parsed.problems
        : blocks.flatMap((block) => (block.read.ok ? [] : ofBlock(block.read.problems, block)));
    return {
      source: this.sourceField(t("Content.Paste.source")),
      example: t(`Content.${this.gameId}.pasteExample`),
      takesFile: !this.blank,
      batch: this.#isBatch && this.#batch(),
      picker: blocks.length > 1 && this.#picker(),
      preview: shown ? this.#preview(shown) : { lines: [t(`Content.${this.gameId}.pasteHint`)] },
      problems: noticeTexts(problems, place),
      warnings: noticeTexts(
        [
          ...(parsed?.ok ? parsed.warnings : []),
          ...blocks
            .toSorted((a, b) => Number(b === shown) - Number(a === shown))
            .flatMap((block) => ofBlock(block.warnings, block)),
        ],
        place,
      ),
      confirm: this.#isBatch ? tCount("Content.Paste.create", count) : t("Content.create"),
      action: "create",
      canConfirm: count > 0,
    };
  }
}
