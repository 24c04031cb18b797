import { SYSTEM_ID, type Data } from "./system";

/** The part of ApplicationV2, with Handlebars mixed in, that our windows use. */
export declare class Window {
  constructor(options?: Data);
  static DEFAULT_OPTIONS: Data;
  static PARTS: Record<string, { template: string; templates?: string[] }>;
  readonly element: HTMLElement;
  readonly id: string;
  readonly rendered: boolean;
  get title(): string;
  render(options?: { force?: boolean; window?: { title: string } }): Promise<this>;
  close(): Promise<this>;
  protected _prepareContext(options: Data): Promise<object>;
  protected _replaceHTML(rendered: Record<string, HTMLElement>, content: HTMLElement, options: Data): void;
  protected _onFirstRender(context: object, options: Data): Promise<void>;
  protected _onRender(context: object, options: Data): Promise<void>;
  protected _onChangeForm(config: Data, event: Event): void;
  protected _preClose(options: Data): Promise<void>;
  protected _onClose(options: Data): void;
}

export declare class DocumentWindow<D> extends Window {
  readonly document: D;
  get isEditable(): boolean;
  protected _processFormData(event: Event | null, form: HTMLFormElement, data: unknown): Data;
}

const { api, sheets } = foundry.applications;

// The published types of these mixins overflow the compiler (TS2321), so the classes above stand in for them.
const withHandlebars = api.HandlebarsApplicationMixin as unknown as <C>(Base: unknown) => C;

export const BaseWindow = withHandlebars<typeof Window>(api.ApplicationV2);
export const BaseActorSheet = withHandlebars<typeof DocumentWindow<Actor>>(sheets.ActorSheetV2);
export const BaseItemSheet = withHandlebars<typeof DocumentWindow<Item>>(sheets.ItemSheetV2);

export function registerSheet(kind: "Actor" | "Item", types: string[], sheet: unknown, label: string): void {
  // For the same reason, our sheets are not ApplicationV2s to the compiler.
  const config = foundry.applications.apps.DocumentSheetConfig as unknown as {
    registerSheet(document: unknown, scope: string, sheet: unknown, options: Data): void;
  };
  const options = { types, makeDefault: true, label };
  config.registerSheet(kind === "Actor" ? Actor : Item, SYSTEM_ID, sheet, options);
}

/** Asks a yes-or-no question, given as plain text. */
export async function confirm(title: string, question: string): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  return !!(await api.DialogV2.confirm({ window: { title }, content }));
}

export const enrich = (document: Actor | Item, html: string): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { secrets: document.isOwner });
