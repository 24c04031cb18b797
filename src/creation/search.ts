import { nameKey } from "../rules/text/clean";
import { t } from "../platform/text";
import { textControl } from "../ui/controls";
import { MAX_SHOWN, type Row, type Section } from "../ui/section";

/** A list that can be searched, since a world may hold thousands of imported items. */
export class Search {
  #text = "";

  /** Of a long list it shows the start, and all that are chosen. */
  over<Entry extends { label: string; chosen: boolean }>(
    entries: Entry[],
    row: (entry: Entry) => Row,
  ): Section {
    const wanted = nameKey(this.#text);
    const found = wanted ? entries.filter(({ label }) => nameKey(label).includes(wanted)) : entries;
    const shown = found.filter(({ chosen }, index) => chosen || index < MAX_SHOWN);
    const count = found.length - shown.length;
    return {
      controls: [textControl("search", t("Content.search"), this.#text, (text) => (this.#text = text))],
      rows: shown.map(row),
      lines: count ? [t("Content.searchForMore", { count })] : found.length ? [] : [t("Content.noMatch")],
    };
  }
}
