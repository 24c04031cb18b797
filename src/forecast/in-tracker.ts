// The forecast's button in the GM's tracker, with the party's present chance of winning.
import { modelOf } from "../platform/model";
import { pause } from "../platform/queue";
import { render } from "../platform/templates";
import { t } from "../platform/text";
import { ActorModel } from "../models/actor";
import { currentGame } from "../models/games";
import { SIDE, sideOf } from "../models/sides";
import { isOut } from "../models/standing";
import { redrawTrackers } from "../ui/tracker";
import type { TrackerAddition } from "../ui/tracker/addition";
import { forecast, type PresentChance } from "./entry";

/** How long to wait before reading the fighters, as the end of a round is several writes. */
const SETTLE_MS = 500;

interface Reading {
  /** Differs when the round does, or who stands on each side. */
  key: string;
  /** The last answer stays until the new one is ready. */
  shown: PresentChance;
  running: AbortController | null;
}

const readings = new WeakMap<Combat, Reading>();

/** The party and its foes, without whoever is out of the fight. */
const standingIn = ({ combatants }: Combat): Actor[][] =>
  [SIDE.party, SIDE.foes].map((side) =>
    combatants.contents.flatMap((combatant) => {
      const { actor, token } = combatant;
      const model = modelOf(actor, ActorModel);
      const stands = model && model.game === currentGame()?.id && !isOut(combatant);
      return stands && sideOf(actor, token) === side ? model.parent : [];
    }),
  );

async function play(combat: Combat, reading: Reading, signal: AbortSignal): Promise<void> {
  await pause(SETTLE_MS);
  const playing = currentGame();
  if (signal.aborted || !playing) return;
  try {
    const { presentChance } = await playing.loadForecast();
    reading.shown = await presentChance(standingIn(combat), combat.round, signal);
  } catch (error) {
    if (!signal.aborted) console.error(error);
    reading.shown = { hint: t("Forecast.failed", { cause: String(error) }) };
  }
  reading.running = null;
  if (!signal.aborted) redrawTrackers();
}

/** What is known of the chance now. If that is out of date, the fights start, and nothing waits for them. */
function readingOf(combat: Combat): Reading {
  const key = JSON.stringify([combat.round, standingIn(combat).map((side) => side.map(({ uuid }) => uuid))]);
  const last = readings.get(combat);
  if (last?.key === key) return last;
  last?.running?.abort();
  const shown = last?.shown ?? { chance: "…", hint: t("Forecast.Present.playing") };
  const reading = { key, shown, running: new AbortController() };
  readings.set(combat, reading);
  void play(combat, reading, reading.running.signal);
  return reading;
}

export const forecastInTracker: TrackerAddition = {
  header(combat) {
    if (!game.user.isGM) return "";
    const reading = combat?.started ? readingOf(combat) : null;
    return render("forecast/tracker", { ...reading?.shown, isBusy: !!reading?.running });
  },
  actions: { forecast: () => forecast() },
};
