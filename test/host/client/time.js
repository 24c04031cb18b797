import { game } from "./state.js";

/** The world's clock, which is the world setting `core.time`. So only a GM can set it by hand. */
export class GameTime {
  get worldTime() {
    return game.settings.get("core", "time");
  }

  get serverTime() {
    return Date.now();
  }

  advance(seconds, options) {
    return game.settings.set("core", "time", this.worldTime + seconds, options);
  }
}
