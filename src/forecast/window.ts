import { FIGHTS } from "../rules/forecast/battle";
import type { Fighter } from "../rules/forecast/engine";
import { templatePath, type Data } from "../platform/system";
import { closest, partialsLoaded } from "../platform/templates";
import { t } from "../platform/text";
import { ForgeWindow } from "../ui/window";
import { watchAddLists } from "./add-list";
import { onAdd, onChange, onClick, onDrop } from "./controls";
import type { Sides } from "./entry";
import type { ForecastGame } from "./game";
import { runInSlices } from "./pace";
import type { ForecastReport } from "./reports";
import { SIDES, subjectsOf } from "./roster";
import { ForecastSetup } from "./setup";
import { formatNumber } from "./plots";

const PARTIALS = ["side", "plots", "bars", "weapons"].map((name) => templatePath(`forecast/${name}`));

/** The forecast's window. Each change reruns the fights, and the last report stays until the new one is ready. */
class ForecastWindow<F extends Fighter> extends ForgeWindow {
  static override DEFAULT_OPTIONS: Data = {
    id: "frg-forecast",
    classes: ["frg-forecast-window"],
    position: { width: 940, height: 740 },
    window: { title: "FRG.Forecast.title", resizable: true },
  };

  static override PARTS = { body: { template: templatePath("forecast/window"), templates: PARTIALS } };

  #reports: Partial<Record<string, ForecastReport>> = {};
  #running: AbortController | null = null;
  #closed = false;

  constructor(readonly setup: ForecastSetup<F>) {
    super();
  }

  async play(force = false): Promise<void> {
    // Closing the window blurs the focused field, whose change event would otherwise reopen it.
    if (this.#closed) return;
    const { setup } = this;
    const { tab } = setup;
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    setup.snapshot();
    await this.render({ force });
    const report = await runInSlices(setup.report(), signal, (share) => {
      this.element.querySelector("progress")?.setAttribute("value", String(share));
    });
    if (report) await this.#show({ [tab]: report });
  }

  async #show(reports: Record<string, ForecastReport>): Promise<void> {
    this.#running?.abort();
    this.#running = null;
    this.#reports = reports;
    await this.render();
  }

  #cancel(): void {
    this.element.querySelector<HTMLElement>("[data-control=play]")?.focus();
    void this.#show({ [this.setup.tab]: { problem: t("Forecast.canceled") } });
  }

  protected override async _prepareContext(): Promise<object> {
    await partialsLoaded;
    const { setup } = this;
    return {
      ...setup.view(),
      game: setup.playing.id,
      report: this.#reports[setup.tab],
      running: !!this.#running,
      play: t(`Forecast.Play.${setup.tab}`, { fights: formatNumber(FIGHTS) }),
    };
  }

  protected override async _onFirstRender(context: object, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    const { element, setup } = this;
    const play = (): Promise<void> => this.play();
    element.addEventListener("click", ({ target }) => {
      const button = closest(target, "[data-control]");
      if (!button) return;
      if (button.dataset.control === "cancel") return this.#cancel();
      onClick(setup, button);
      void play();
    });
    watchAddLists(element, (uuid, list) => onAdd(setup, uuid, list).then(play));
    element.addEventListener("change", ({ target }) => {
      if (closest(target, "[name=add]")) return;
      // Only inputs and selects send this.
      onChange(setup, target as HTMLInputElement);
      void play();
    });
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      void onDrop(setup, event).then(play);
    });
  }

  protected override _onClose(options: Data): void {
    super._onClose(options);
    this.#closed = true;
    this.#running?.abort();
  }
}

/** Makes the function that opens a game's forecast. Without sides it keeps an open one, or takes the scene's tokens. */
export function opener<F extends Fighter>(playing: ForecastGame<F>): (sides?: Sides) => Promise<unknown> {
  let opening: Promise<unknown> = Promise.resolve();
  const open = async (sides: Sides): Promise<unknown> => {
    const shown: unknown = foundry.applications.instances.get("frg-forecast");
    if (shown instanceof ForecastWindow) {
      if (!sides.length && shown.setup.playing === playing) return shown.render({ force: true });
      await shown.close();
    }
    const setup = new ForecastSetup(playing);
    if (!sides.length) setup.roster.addFromScene();
    for (const side of SIDES) {
      const subjects = await Promise.all([sides[side] ?? []].flat().map(subjectsOf));
      setup.roster.add(subjects.flat(), side);
    }
    const window = new ForecastWindow(setup);
    void window.play(true);
    return window.render({ force: true });
  };
  // One at a time, so that a double click opens one window.
  return (sides = []) => (opening = Promise.allSettled([opening]).then(() => open(sides)));
}
