import { templatePath, type Data } from "./system";

/** The part of Roll that our rolls use, with typed options. */
declare class OptionsRoll<Options> {
  constructor(formula: string, data?: Data, options?: Options);
  static CHAT_TEMPLATE: string;
  readonly options: Options;
  readonly total: number | undefined;
  readonly dice: { faces: number; results: { result: number }[] }[];
  evaluate(options?: { allowInteractive?: boolean }): Promise<unknown>;
  protected _prepareChatRenderContext(options?: { isPrivate?: boolean }): Promise<Data>;
}

// The published class fixes the type of its options.
const BaseRoll = Roll as unknown as typeof OptionsRoll;

/** A roll that keeps its inputs in `options`, the only part of it that survives being stored. */
export abstract class CardRoll<Options extends object = object> extends BaseRoll<Options> {
  /** For a roll that a macro posts by itself. Our cards draw their own dice. */
  static override CHAT_TEMPLATE = templatePath("roll");

  /** What the roll means, in a word or two. */
  abstract get verdict(): string;

  /** The total. NaN until it is rolled, which the rules refuse. */
  get rolled(): number {
    return this.total ?? NaN;
  }

  protected override async _prepareChatRenderContext(options: { isPrivate?: boolean } = {}): Promise<Data> {
    return {
      ...(await super._prepareChatRenderContext(options)),
      verdict: options.isPrivate ? "" : this.verdict,
    };
  }
}

export type AnyRoll = Pick<OptionsRoll<unknown>, "evaluate">;
