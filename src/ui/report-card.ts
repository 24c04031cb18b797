import { currentPrivacy } from "../platform/chat";
import { create } from "../platform/documents";
import type { AnyRoll } from "../platform/roll";
import type { Data, GameId } from "../platform/system";
import { render } from "../platform/templates";
import { withoutEnrichers, t } from "../platform/text";

export interface CardRow {
  label: string;
  value: string;
  detail?: string;
  notable?: boolean;
  failed?: boolean;
}

/** A card that only tells what happened, for `templates/content/card.hbs`. */
export interface Card {
  game: GameId;
  title: string;
  lines?: string[];
  groups?: { name?: string; rows: CardRow[] }[];
  rolls?: AnyRoll[];
}

/** The row, which says so if its write failed. One failure does not hold up the other rows. */
export async function storedRow(row: CardRow, write: Promise<boolean>): Promise<CardRow> {
  if (await write.catch(() => false)) return row;
  return { ...row, value: t("Content.notStored", { value: row.value }), notable: false, failed: true };
}

export async function postCard({ rolls = [], ...card }: Card, more: Data = {}): Promise<ChatMessage | null> {
  const { whisper, blind } = currentPrivacy();
  return create("ChatMessage", {
    content: withoutEnrichers(await render("content/card", card)),
    ...(rolls.length && { rolls: rolls.map((roll) => JSON.stringify(roll)), sound: CONFIG.sounds.dice }),
    whisper,
    blind,
    ...more,
  });
}
