import type { Parsed } from "../rules/text/notice";
import type { GameId } from "../platform/system";
import { notify, t } from "../platform/text";
import type { Catalog } from "../creation/catalog";
import type { TableReader } from "./rows";
import { type RowAction, ROW_ACTIONS, pendingRows, planRows, type PlannedRow, writeRows } from "./plan";
import { cappedRows, noticeTexts, type Section, selectField } from "../ui/section";
import { SourceWindow } from "./source-window";
import type { ToolView } from "../ui/tool-window";

interface Planned {
  kind: string;
  rows: PlannedRow[];
}

const KINDS = ["weapon", "armor", "skill"];

export class TableWindow extends SourceWindow<Planned> {
  /** The kind of item that the user chose. When blank, the table's header decides. */
  #kind = "";
  #progress?: ToolView["progress"];

  constructor(
    gameId: GameId,
    readonly tables: TableReader,
    readonly catalog: Catalog,
  ) {
    super(gameId);
  }

  override get title(): string {
    return t("Content.Table.title");
  }

  protected override parse(text: string): Parsed<Planned> {
    const parsed = this.tables.read(text, this.#kind);
    return parsed.ok
      ? { ...parsed, value: { ...parsed.value, rows: planRows(parsed.value.rows, this.tables) } }
      : parsed;
  }

  async #import(): Promise<void> {
    this.reread();
    if (!this.parsed?.ok) return;
    const { kind, rows } = this.parsed.value;
    const count = (wanted: RowAction) => rows.filter(({ action }) => action === wanted).length;
    const todo = pendingRows(rows);
    try {
      await writeRows(todo, kind, this.catalog, async (value) => {
        this.#progress = { value, max: todo.length };
        if (this.rendered) await this.render();
      });
    } finally {
      this.#progress = undefined;
      if (this.rendered) this.reread();
    }
    notify(
      "info",
      t("Content.Table.done", { created: count("create"), updated: count("update"), skipped: count("skip") }),
    );
    // Rows with problems stay in view, to be corrected.
    if (!count("skip")) await this.close();
  }

  #kindSection(found?: string): Section {
    const auto =
      found && !this.#kind
        ? t("Content.Table.found", { kind: t(`Content.Table.kind.${found}`) })
        : t("Content.Table.auto");
    const kinds = KINDS.map((value) => ({ value, label: t(`Content.Table.kind.${value}`) }));
    const options = [{ value: "", label: auto }, ...kinds];
    const set = (kind: string) => {
      this.#kind = kind;
      this.reread();
    };
    return { fields: [selectField("kind", t("Content.Table.holds"), this.#kind, options, set)] };
  }

  #help(): Section[] {
    const kinds = KINDS.filter((kind) => !this.#kind || kind === this.#kind);
    const rows = kinds.map((key) => ({
      key,
      label: t(`Content.Table.kind.${key}`),
      detail: t(`Content.${this.gameId}.columns.${key}`),
    }));
    return [{ title: t("Content.Table.columns"), hint: t("Content.Table.hint"), rows }];
  }

  #preview(rows: PlannedRow[]): Section[] {
    const figures = ROW_ACTIONS.map((each) => ({
      label: t(`Content.Table.action.${each}`),
      value: rows.filter(({ action }) => action === each).length,
    }));
    const good = rows
      .filter(({ item }) => item)
      .sort((a, b) => Number(a.action === "same") - Number(b.action === "same"))
      .map(({ line, name, detail, action }) => ({
        key: String(line),
        label: name,
        detail,
        tag: t(`Content.Table.action.${action}`),
      }));
    return [{ figures }, cappedRows(good)];
  }

  protected override view(): ToolView {
    const { parsed } = this;
    const table = parsed?.ok ? parsed.value : undefined;
    const count = pendingRows(table?.rows ?? []).length;
    const problems =
      parsed && !parsed.ok ? parsed.problems : (table?.rows.flatMap((row) => row.problems) ?? []);
    const label = count ? t("Content.Table.importCount", { count }) : t("Content.Table.import");
    return {
      source: {
        label: t("Content.Table.source"),
        example: t(`Content.${this.gameId}.tableExample`),
        file: true,
      },
      sections: [this.#kindSection(table?.kind), ...(table ? this.#preview(table.rows) : this.#help())],
      problems: noticeTexts(problems, "row"),
      warnings: parsed?.ok ? noticeTexts(parsed.warnings) : [],
      progress: this.#progress,
      status: this.#progress && t("Content.Table.progress", this.#progress),
      footer: [
        {
          action: "import",
          label,
          primary: true,
          disabled: !count || !!this.#progress,
          run: () => this.#import(),
        },
      ],
    };
  }
}
