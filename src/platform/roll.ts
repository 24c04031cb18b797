import { templatePath } from "./system";

/** A roll that keeps its inputs in `options`, the only part of a roll's own data that survives being stored. */
export abstract class CardRoll<Options extends object = object> extends Roll {
  /** For a roll that a macro posts by itself. Our cards draw their own dice. */
  static override CHAT_TEMPLATE = templatePath("roll");

  declare options: Roll.Options & Options;

  // eslint-disable-next-line @typescript-eslint/no-useless-constructor -- It narrows the type of `options`.
  constructor(formula: string, data?: Record<string, never>, options?: Roll.Options & Options) {
    super(formula, data, options);
  }

  /** What the roll means, in a word or two. */
  abstract get verdict(): string;

  /** The total. NaN until it is rolled, which the rules refuse. */
  get rolled(): number {
    return this.total ?? NaN;
  }

  protected async _prepareChatRenderContext(options: { isPrivate?: boolean } = {}): Promise<object> {
    // @ts-expect-error The published types lack this method, which Foundry has had since 13.332.
    const context: object = await super._prepareChatRenderContext(options);
    return { ...context, verdict: options.isPrivate ? "" : this.verdict };
  }
}

export type AnyRoll = Roll;
