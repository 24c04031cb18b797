import { currentPrivacy } from "../platform/chat";
import { create } from "../platform/documents";
import type { AnyRoll } from "../platform/roll";
import type { Data, GameId } from "../platform/system";
import { render } from "../platform/templates";
import { withoutEnrichers, t } from "../platform/text";

export interface ReportRow {
  label: string;
  value: string;
  detail?: string;
  notable?: boolean;
  failed?: boolean;
}

/** A chat card that reports a result and has no actions, for `templates/report-card.hbs`. */
export interface ReportCard {
  game: GameId;
  title: string;
  lines?: string[];
  groups?: { name?: string; rows: ReportRow[] }[];
  rolls?: AnyRoll[];
}

/** Waits for the write and marks the row if it failed. It never throws, so that the other rows still go ahead. */
export async function rowAfterWrite(row: ReportRow, write: Promise<boolean>): Promise<ReportRow> {
  if (await write.catch(() => false)) return row;
  return { ...row, value: t("Content.notStored", { value: row.value }), notable: false, failed: true };
}

export async function postReport(
  { rolls = [], ...card }: ReportCard,
  more: Data = {},
): Promise<ChatMessage | null> {
  const { whisper, blind } = currentPrivacy();
  return create("ChatMessage", {
    content: withoutEnrichers(await render("report-card", card)),
    ...(rolls.length && { rolls: rolls.map((roll) => JSON.stringify(roll)), sound: CONFIG.sounds.dice }),
    whisper,
    blind,
    ...more,
  });
}
