import { BaseWindow } from "../../platform/applications";
import { registerMenu } from "../../platform/settings";

/** Foundry wants a menu's class at start-up. This one draws nothing, and loads the real window when it is opened. */
class SpellTablesMenu extends BaseWindow {
  override async render(): Promise<this> {
    const { TablesWindow } = await import("./tables-window");
    await new TablesWindow("chaos").render({ force: true });
    return this;
  }
}

export const offerSpellTables = (): void => registerMenu("spellTablesMenu", "table-list", SpellTablesMenu);
