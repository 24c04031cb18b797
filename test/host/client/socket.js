import { activity } from "./activity.js";
import { violation } from "./state.js";

const waiting = new Map();
const early = [];
let socket;
let handlers;
let nextId = 1;

function handle({ id, error, forbidden, ...events }) {
  const request = waiting.get(id);
  waiting.delete(id);
  try {
    const [name] = Object.keys(events);
    if (error) request.reject(forbidden ? violation(error) : new Error(error));
    else {
      const result = name ? handlers[name](events[name]) : [];
      request?.resolve(result);
    }
  } catch (failure) {
    console.error(failure.stack);
    request?.reject(failure);
  }
  activity.requests = waiting.size;
}

/** Resolves with the world. Whatever arrives next waits for `listen`. */
export function connect() {
  socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
  return new Promise((resolve, reject) => {
    socket.onclose = ({ reason }) => reject(new Error(reason || "The test host is not running"));
    socket.onmessage = ({ data }) => {
      activity.received += 1;
      const message = JSON.parse(data);
      if (message.welcome) resolve(message.welcome);
      else if (handlers) handle(message);
      else early.push(message);
    };
  });
}

export function listen(eventHandlers) {
  handlers = eventHandlers;
  early.splice(0).forEach(handle);
}

export function send(message) {
  socket.send(JSON.stringify(message));
  activity.sent += 1;
}

export function request(write) {
  return new Promise((resolve, reject) => {
    send({ id: nextId, write });
    waiting.set(nextId++, { resolve, reject });
    activity.requests = waiting.size;
  });
}
