import { ApplicationV2 } from "../apps/application.js";
import { MarkupMixin } from "../apps/core-sheets.js";
import { ui } from "../state.js";

export class SidebarTab extends MarkupMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };
  static tabName;
  #scheduled = false;

  _initializeApplicationOptions(options) {
    return super._initializeApplicationOptions({ id: this.constructor.tabName, ...options });
  }

  get active() {
    return ui.sidebar.tabGroups.primary === this.id;
  }

  activate() {
    ui.sidebar.changeTab(this.id, "primary");
  }

  _insertElement(element) {
    Object.assign(element.dataset, { tab: this.id, group: "primary" });
    element.classList.toggle("active", this.active);
    document.querySelector("#sidebar-content").append(element);
  }

  _replaceHTML(markup, content) {
    const scrollTop = content.querySelector(".scrollable")?.scrollTop;
    super._replaceHTML(markup, content);
    if (scrollTop) content.querySelector(".scrollable").scrollTop = scrollTop;
  }

  /** Renders once for a burst of writes. */
  _renderSoon() {
    if (this.#scheduled) return;
    this.#scheduled = true;
    setTimeout(() => {
      this.#scheduled = false;
      this.render();
    });
  }
}
