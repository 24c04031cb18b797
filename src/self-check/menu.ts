import { BaseWindow } from "../platform/applications";
import { registerMenu } from "../platform/settings";

/** Foundry wants a menu's class at start-up. This one draws nothing, and loads the real window when it is opened. */
class SelfCheckMenu extends BaseWindow {
  override async render(): Promise<this> {
    await (await import("./window")).openSelfCheck();
    return this;
  }
}

export const offerSelfCheck = (): void => registerMenu("selfCheck", "stethoscope", SelfCheckMenu);
