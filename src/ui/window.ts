import { BaseWindow } from "../platform/applications";
import type { Data } from "../platform/system";
import { morphParts } from "./morph";

/** A window of ours that is not a sheet. It has one part, "body", which is redrawn in place. */
export class ForgeWindow extends BaseWindow {
  static override DEFAULT_OPTIONS: Data = { classes: ["frg-window"] };

  protected override _replaceHTML(
    rendered: Record<string, HTMLElement>,
    content: HTMLElement,
    options: Data,
  ): void {
    super._replaceHTML(morphParts(rendered, content), content, options);
  }
}
