/** Runs jobs in order, each no sooner than its delay, and none while held. */
class Lane {
  jobs = [];
  timer = null;

  constructor(clock, isHeld) {
    this.clock = clock;
    this.isHeld = isHeld;
  }

  add(delay, run) {
    this.jobs.push({ due: this.clock.now() + delay, run });
    this.drain();
  }

  drain() {
    while (this.jobs.length && !this.timer && !this.isHeld()) {
      const wait = this.jobs[0].due - this.clock.now();
      if (wait <= 0) this.jobs.shift().run();
      else this.timer = this.clock.setTimeout(() => ((this.timer = null), this.drain()), wait);
    }
  }

  get busy() {
    return this.jobs.length > 0 && !this.isHeld();
  }
}

/** One browser tab. Its writes to one document keep their order, and so do its deliveries. */
export class Connection {
  held = { writes: false, deliveries: false };
  sent = 0;
  received = 0;
  #writes = new Map();
  #deliveries;

  constructor(socket, userId, tab, clock) {
    Object.assign(this, { socket, userId, tab, clock });
    this.#deliveries = new Lane(clock, () => this.held.deliveries);
  }

  queueWrite(key, delay, run) {
    for (const [name, lane] of this.#writes) if (!lane.jobs.length) this.#writes.delete(name);
    if (!this.#writes.has(key)) this.#writes.set(key, new Lane(this.clock, () => this.held.writes));
    this.#writes.get(key).add(delay, run);
  }

  deliver(message, delay = 0) {
    const text = JSON.stringify(message);
    this.#deliveries.add(delay, () => {
      this.sent += 1;
      this.socket.send(text);
    });
  }

  hold(what, held) {
    this.held[what] = held;
    for (const lane of [...this.#writes.values(), this.#deliveries]) lane.drain();
  }

  get busy() {
    return this.#deliveries.busy || [...this.#writes.values()].some((lane) => lane.busy);
  }
}
