import type { Fighter } from "../rules/forecast/engine";
import type { Side } from "../rules/forecast/battlefield";
import { changeHooks, onHook } from "../platform/hooks";
import { oneAtATime, pause } from "../platform/queue";
import { selectedTokens } from "../platform/scene";
import { droppedItem, droppedSubjects, subjectsOf } from "../platform/subjects";
import { SYSTEM_ID, templatePath, type Data } from "../platform/system";
import { closest } from "../platform/templates";
import { refuse, t } from "../platform/text";
import { allTests } from "../cards/action/tests";
import { setUpFight } from "../models/encounter";
import { action, ForgeWindow } from "../ui/window";
import { fillAddLists, watchAddLists } from "./add-list";
import { DrawnSections } from "./drawn-sections";
import type { Sides } from "./entry";
import type { ForecastGame } from "./game";
import { readLineup } from "./lineup";
import { yardsApart } from "./present-chance";
import type { ForecastReport } from "./reports";
import { SIDES, type Followed } from "./roster";
import { Runner } from "./runner";
import { ForecastSetup, TABS } from "./setup";
import { setupView } from "./setup-view";
import { startingSides } from "./starting-sides";
import { Threads } from "./threads";

const ID = "frg-forecast";

const PARTIALS = ["fields", "member", "side", "bars", "plots", "balance", "weapons", "report"];

/** How long the world must be still before the window follows it, as one hit is several writes. */
const FOLLOW_MS = 150;

const sideNamed = (name?: string): Side => (name === "1" ? 1 : 0);

const sideAt = (target: EventTarget | null): Side => sideNamed(closest(target, "[data-side]")?.dataset.side);

type AnyForecast = ForecastWindow<Fighter>;

const markBusy = (window: HTMLElement): void =>
  window.querySelector("[aria-busy]")?.setAttribute("aria-busy", "true");

/** The forecast's window. Each change reruns the fights, and the last report stays until the new one is ready. */
class ForecastWindow<F extends Fighter> extends ForgeWindow {
  static override DEFAULT_OPTIONS: Data = {
    id: ID,
    classes: ["frg-forecast-window"],
    position: { width: 940, height: 740 },
    window: { title: "FRG.Forecast.title", resizable: true },
    actions: {
      // The fights are played again after each of these.
      play: action(() => undefined),
      showTab: action(async ({ setup }: AnyForecast, tab) => {
        setup.tab = TABS.find((one) => one === tab) ?? setup.tab;
        if (tab === "weapons") await setup.trial.load();
      }),
      selected: action((window: AnyForecast, side) => window.#addSelected(sideNamed(side))),
      swap: action((window: AnyForecast, key) => window.#swap(key)),
      remove: action((window: AnyForecast, key) => window.#remove(key)),
      cancel: ForecastWindow.prototype.onCancel,
      place: ForecastWindow.prototype.onPlace,
    },
  };

  static override PARTS = {
    body: {
      template: templatePath("forecast/window"),
      templates: PARTIALS.map((name) => templatePath(`forecast/${name}`)),
    },
  };

  protected override readonly followsKeys = false;
  readonly #threads = new Threads();
  readonly #sections = new DrawnSections();
  #reports: Partial<Record<string, ForecastReport>> = {};
  #running: AbortController | null = null;
  #played: Promise<void> = Promise.resolve();
  /** Whether a setting or one of the roster's actors has changed since it was read. */
  #isStale = false;
  #isPlacing = false;
  #closed = false;

  constructor(readonly setup: ForecastSetup<F>) {
    super();
  }

  /** Reads the actors, draws the window and starts the fights. It resolves once the window is drawn. */
  async play(force = false): Promise<void> {
    // Closing the window blurs the focused field, whose change event would otherwise reopen it.
    if (this.#closed) return;
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    this.#isStale = false;
    if (this.rendered) markBusy(this.element);
    const { setup } = this;
    setup.use(readLineup(setup.playing, setup.roster));
    // Reading the actors and drawing the window are each about a frame's work, so each gets a task.
    const drawn = pause().then(async () => {
      if (!this.#closed) await this.render({ force });
    });
    this.#played = this.#run(signal, drawn);
    await drawn;
  }

  /** The workers start once the window is drawn, as they take every core. */
  async #run(signal: AbortSignal, drawn: Promise<unknown>): Promise<void> {
    await drawn;
    if (signal.aborted) return;
    const { tab } = this.setup;
    const runner = new Runner(this.#threads, signal, (share) => {
      if (this.rendered) this.element.querySelector("progress")?.setAttribute("value", String(share));
    });
    const report = await this.setup.report(runner).catch((error: unknown) => {
      if (!signal.aborted) console.error(error);
      return { problem: t("Forecast.failed", { cause: String(error) }) };
    });
    if (!signal.aborted) await this.#show({ [tab]: report });
  }

  readonly #catchUp = foundry.utils.debounce(() => {
    if (!this.#closed) void (this.#isStale ? this.play() : this.render());
  }, FOLLOW_MS);

  /** Plays again when a fighter changes. Any other actor or token can change only the Add lists. */
  followDocument(changed: Followed): void {
    this.#isStale ||= this.setup.roster.involves(changed);
    if (this.#isStale || changed instanceof Actor || changed instanceof TokenDocument) this.#catchUp();
  }

  followSettings(): void {
    this.#isStale = true;
    this.#catchUp();
  }

  /** Sets up the balanced fight. It first waits for the answer to whatever has changed since the one that is shown. */
  async onPlace({ detail }: MouseEvent): Promise<void> {
    if (detail > 1 || this.#isPlacing) return;
    this.#isPlacing = true;
    try {
      if (this.#isStale) await this.play();
      while (this.#running && !this.#closed) await this.#played;
      const balanced = this.#reports.balance?.balanced;
      if (!balanced || this.#closed) return;
      const { roster } = this.setup;
      roster.replace(balanced);
      void this.play();
      // Set-ups take turns, so a click that comes during this one need not be dropped.
      void setUpFight([roster.on(0), roster.on(1)]);
    } finally {
      this.#isPlacing = false;
    }
  }

  async #show(reports: Record<string, ForecastReport>): Promise<void> {
    this.#running?.abort();
    this.#running = null;
    this.#reports = reports;
    await this.render();
  }

  onCancel(): void {
    this.element.querySelector<HTMLElement>("[data-action=play]")?.focus();
    void this.#show({ [this.setup.tab]: { problem: t("Forecast.canceled") } });
  }

  #addSelected(side: Side): void {
    if (!selectedTokens().length) refuse("Forecast.noSelection");
    this.setup.roster.add(selectedTokens(), side);
  }

  #swap(key: string): void {
    const { roster } = this.setup;
    const member = roster.members.find((one) => one.key === key);
    const other = member?.side ? 0 : 1;
    if (member && roster.hasRoom(other, member.count)) member.side = other;
  }

  #remove(key: string): void {
    const { roster } = this.setup;
    const member = roster.members.find((one) => one.key === key);
    if (member) roster.remove(member);
  }

  protected override onChange(): Promise<void> {
    return this.play();
  }

  protected override values(): object {
    const { setup } = this;
    const [view, report] = [setupView(setup), this.#reports[setup.tab]];
    const { sides, place, houseRules, tab, fields } = view;
    const unchanged = this.#sections.unchanged(this.element, {
      ...Object.fromEntries(sides.flatMap(({ members }) => members.map((one) => [one.section, one]))),
      place,
      houseRules,
      fields: [tab, fields],
      forecasts: report?.forecasts,
    });
    return { ...view, report, unchanged, running: !!this.#running };
  }

  /** The browser paints straight after the plots go in, so making them gets a task of its own. */
  protected override async _renderHTML(
    ...args: Parameters<ForgeWindow["_renderHTML"]>
  ): Promise<Record<string, HTMLElement>> {
    const parts: unknown = await super._renderHTML(...args);
    if (!this.#running) await pause();
    // The published types give these as unknown here, and as a record in the class that this extends.
    return parts as Record<string, HTMLElement>;
  }

  protected override _replaceHTML(
    rendered: Record<string, HTMLElement>,
    content: HTMLElement,
    options: Data,
  ): void {
    super._replaceHTML(rendered, content, options);
    // New fights may have begun while the plots were made.
    if (this.#running) markBusy(content);
    this.#sections.remember(content);
    fillAddLists(content, this.setup.playing.id);
  }

  protected override async _onFirstRender(context: object, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    const { roster } = this.setup;
    watchAddLists(this.element, async (uuid, list) => {
      roster.add(await subjectsOf(uuid), sideAt(list));
      await this.play();
    });
    this.acceptDrops(async (event) => {
      const { target } = event;
      if (closest(target, "[data-side]")) roster.add(await droppedSubjects(event), sideAt(target));
      else {
        const item = this.setup.tab === "weapons" && (await droppedItem(event));
        if (!item) return refuse("Forecast.dropOnSide");
        this.setup.trial.take(item);
      }
      return this.play();
    });
  }

  protected override _onClose(options: Data): void {
    super._onClose(options);
    this.#closed = true;
    this.#running?.abort();
    this.#threads.stop();
  }
}

function shownWindow(): ForecastWindow<Fighter> | null {
  const shown: unknown = foundry.applications.instances.get(ID);
  return shown instanceof ForecastWindow ? shown : null;
}

onHook(
  [...changeHooks("Actor", "Item", "ActiveEffect"), "createToken", "deleteToken", "deleteScene"],
  (changed: Followed) => shownWindow()?.followDocument(changed),
);

onHook("updateToken", (token: TokenDocument, changes: object) => {
  if (["name", "actorId", "actorLink"].some((key) => key in changes)) shownWindow()?.followDocument(token);
});

onHook(["createSetting", "updateSetting"], ({ key }: { key: string }) => {
  if (key.startsWith(`${SYSTEM_ID}.`)) shownWindow()?.followSettings();
});

/** Makes the function that opens a game's forecast. Without sides it keeps an open one, or takes the scene's tokens. */
export function opener<F extends Fighter>(playing: ForecastGame<F>): (sides?: Sides) => Promise<unknown> {
  const open = async (sides: Sides): Promise<unknown> => {
    const shown = shownWindow();
    if (!sides.length && shown?.setup.playing.id === playing.id) return shown.render({ force: true });
    await shown?.close();
    const tests = (await allTests(playing.id)).filter(({ skill }) => skill);
    const setup = new ForecastSetup({ ...playing, fighterOf: (actor) => playing.fighterOf(actor, tests) });
    const found = sides.length ? null : startingSides(playing.id);
    const { values } = setup.circumstances;
    // In a fight, the tokens that it finds keep their distance, as they do for the tracker's chance.
    if (found && game.combat?.started && "distance" in values) values.distance = yardsApart(found);
    for (const side of SIDES) {
      const subjects = await Promise.all([(found ?? sides)[side] ?? []].flat().map(subjectsOf));
      setup.roster.add(subjects.flat(), side);
    }
    const window = new ForecastWindow(setup);
    await window.play(true);
    return window;
  };
  // One at a time, so that a double click opens one window.
  const inTurn = oneAtATime();
  return (sides = []) => inTurn(() => open(sides));
}
