import { create, createAll } from "./documents";
import { afterLayout } from "./layout";
import { draftMessage } from "./drafts";
import { withoutUsual } from "./fields";
import { schemaOf } from "./register";
import type { AnyRoll } from "./roll";
import { coreSetting } from "./settings";
import { isChatOpen } from "./sidebar";
import { SYSTEM_ID, type Data } from "./system";
import { withoutEnrichers } from "./text";

export interface Privacy {
  whisper: string[];
  blind: boolean;
}

/**
 * A roll mode applied: one that is given by its name in v14, or else the user's. A GM's private roll and self roll look
 * alike once stored, hence `selfRoll`.
 */
export function currentPrivacy(given?: string): Privacy & { selfRoll: boolean } {
  const v13 = game.release.generation < 14;
  const named = v13 && given && given !== "ic" ? `${given}roll` : given;
  const mode = named ?? String(coreSetting(v13 ? "rollMode" : "messageMode"));
  const data: Privacy = { whisper: [], blind: false };
  // v14's `applyMode` has no published types.
  const modes = ChatMessage as unknown as Record<
    "applyRollMode" | "applyMode",
    (data: Privacy, mode: string) => void
  >;
  if (mode !== "ic") modes[v13 ? "applyRollMode" : "applyMode"](data, mode);
  return { whisper: data.whisper, blind: data.blind, selfRoll: mode.startsWith("self") };
}

export const blindPrivacy = (): Privacy => ({
  whisper: game.users.filter(({ isGM }) => isGM).flatMap(({ id }) => id ?? []),
  blind: true,
});

/** The privacy that reaches just those who may read this message. */
export function privacyOf({ whisper, blind, author }: ChatMessage): Privacy {
  const readers = whisper.length && !blind ? [...whisper, author?.id] : whisper;
  return { whisper: [...new Set(readers)].filter((id) => typeof id === "string"), blind };
}

/** Rolls the dice. A blind roll never asks the user to type them in, as that would show the result. */
export async function evaluate<R extends AnyRoll>(
  roll: R,
  interactive = !currentPrivacy().blind,
): Promise<R> {
  await roll.evaluate({ allowInteractive: interactive });
  return roll;
}

/** When the server stored a message. Clients' clocks differ, so only this puts messages in one order. */
export const timeOf = (message: ChatMessage): number => message._stats.createdTime ?? message.timestamp;

export const isEdited = ({ _stats }: ChatMessage): boolean => _stats.modifiedTime !== _stats.createdTime;

export interface Post extends Partial<Privacy> {
  type: string;
  system: Data;
  /** Plain text for exports of the log; the card is drawn from `system`. */
  summary: string;
  actor?: Actor | null;
  rolls?: AnyRoll[];
  /** The item that is used, for Automated Animations. */
  item?: Item;
}

const messageData = ({ summary, actor, item, rolls = [], ...data }: Post): object => ({
  ...data,
  system: withoutUsual(schemaOf("ChatMessage", data.type), data.system),
  ...(item && { flags: { [SYSTEM_ID]: { itemUuid: item.uuid } } }),
  ...(actor && { speaker: ChatMessage.getSpeaker({ actor, token: actor.token }) }),
  ...(rolls.length && { rolls: rolls.map((roll) => JSON.stringify(roll)), sound: CONFIG.sounds.dice }),
  content: `<p>${withoutEnrichers(foundry.utils.escapeHTML(summary))}</p>`,
});

export const post = (one: Post): Promise<ChatMessage | null> => create("ChatMessage", messageData(one));

/** The message that this user's post would make, stored nowhere. */
export const draftPost = (one: Post): ChatMessage =>
  draftMessage({ ...messageData(one), _id: foundry.utils.randomID(), author: game.user.id });

/** Posts several messages in one write. */
export const postAll = (posts: Post[]): Promise<ChatMessage[]> =>
  createAll("ChatMessage", posts.map(messageData));

interface ChatLog {
  element: HTMLElement;
  isAtBottom: boolean;
  scrollBottom(): unknown;
  updateMessage(message: ChatMessage): Promise<void>;
  notify(message: ChatMessage, options: { newMessage: boolean }): void;
}

// The published types leave the chat log's members out.
const chatLog = (): ChatLog => ui.chat as unknown as ChatLog;

export const popUpOf = ({ id }: ChatMessage): Element | null =>
  document.querySelector(`#chat-notifications [data-message-id="${id}"]`);

/** Whether it has the keyboard's focus, or another would slide under the pointer in its place. */
const isInUse = (shown: Element): boolean =>
  shown.contains(document.activeElement) || (!!shown.nextElementSibling && shown.matches(":hover"));

/** Leaves each message only its newest pop-up. */
function dropTwins(): void {
  const all = [...document.querySelectorAll<HTMLElement>("#chat-notifications [data-message-id]")];
  const newest = new Map(all.map((one) => [one.dataset.messageId, one]));
  for (const one of all) if (newest.get(one.dataset.messageId) !== one) one.remove();
}

/** A pop-up that Foundry is still drawing cannot be found, so its twin is removed once both are there. */
const twins = new MutationObserver(dropTwins);

/** Shows a message as a new pop-up, with its whole time, if the chat is closed. One that is in use stays as it is. */
export function popUp(message: ChatMessage): void {
  const shown = popUpOf(message);
  if (isChatOpen() || !message.visible || (shown && isInUse(shown))) return;
  shown?.remove();
  const popUps = document.querySelector("#chat-notifications");
  if (popUps) twins.observe(popUps, { childList: true, subtree: true });
  chatLog().notify(message, { newMessage: true });
}

/** Whether Dice So Nice is rolling a message's dice on this client. */
export const isAnimating = (message: ChatMessage): boolean => !!Reflect.get(message, "_dice3danimating");

/** Draws a message again, and restores the keyboard focus and the scroll, which Foundry would lose. */
export async function redraw(message: ChatMessage): Promise<void> {
  if (!message.visible) return;
  const log = chatLog();
  const card = `[data-message-id="${message.id}"] .frg-card`;
  const focused = document.activeElement;
  const hadFocus = !!focused?.closest(card) && focused.matches(":focus-visible");
  // The log and the pop-ups may each have the card.
  const within = focused?.closest("[data-message-id]")?.parentElement;
  const { isAtBottom } = log;
  await log.updateMessage(message);
  if (hadFocus) within?.querySelector<HTMLElement>(card)?.focus({ preventScroll: true });
  if (isAtBottom) afterLayout(log.element, () => log.scrollBottom());
}
