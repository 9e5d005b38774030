// The page's state, and what each message from the laptop does to it.

import { patch } from "./dom.js";
import { typeIntoField } from "./entry.js";
import { announcement, wholePage } from "./frame.js";
import { Link } from "./link.js";
import { keep, keepInTab, recall } from "./memory.js";
import { seated } from "./parts.js";
import { learnWords, say } from "./words.js";

const TICK_MS = 200;
const REMOTE = "#remote";

export class Page {
  constructor() {
    this.isRemote = location.hash.startsWith(REMOTE);
    this.code = "";
    this.token = "";
    /** @type {View | null} */
    this.view = null;
    this.viewAt = 0;
    /** @type {ReturnType<typeof setTimeout> | undefined} shows a view that waits for the board */
    this.release = undefined;
    /** @type {Shape | null | undefined} undefined until it is asked for */
    this.shape = undefined;
    this.connections = 0;
    this.away = "";
    this.refusal = "";
    /** @type {{name: string, text: string}} */
    this.draft = recall("draft") ?? { name: "", text: "" };
    /** @type {Local} */
    this.local = {};
    this.readAddress();
    this.link = new Link(
      () => this.greeting(),
      (message) => this.receive(message),
      () => this.draw(),
    );
  }

  readAddress() {
    if (this.isRemote) {
      const given = location.hash.slice(REMOTE.length + 1);
      // The token leaves the address bar, where a pupil could read it.
      if (given) history.replaceState(null, "", REMOTE);
      this.token = given || (recall("remote") ?? "");
      keep("remote", this.token);
      return;
    }
    const seat = recall("seat");
    this.code = location.hash.slice(1) || (seat?.code ?? "");
    if (seat?.code === this.code) this.sit(seat.token);
  }

  /** @param {string} token */
  sit(token) {
    this.token = token;
    keep("seat", { code: this.code, token });
  }

  greeting() {
    if (this.away || this.needsCode()) return null;
    if (this.isRemote) return { remote: this.token };
    return this.token ? { seat: this.token } : { code: this.code };
  }

  needsCode() {
    return !this.isRemote && !this.code;
  }

  isUp() {
    return this.link.isUp;
  }

  waiting() {
    return this.link.outbox;
  }

  /** Gives up any seat, and asks for the list of teams. */
  knock(code = this.code) {
    if (this.token) this.link.write({ do: "leave", id: "leave" });
    this.code = code;
    this.away = "";
    this.view = null;
    this.sit("");
    this.link.hold([]);
    this.link.connect();
    this.setDraft("", "");
  }

  /** @param {Command} command */
  send(command) {
    this.refusal = "";
    this.link.send(command);
  }

  /** @param {Local} changes */
  set(changes) {
    Object.assign(this.local, changes);
    this.draw();
  }

  /** @param {string} name @param {string} text */
  setDraft(name, text) {
    this.draft = { name, text };
    keepInTab("draft", this.draft);
    this.draw();
  }

  /** @param {Incoming} message */
  receive(message) {
    if (message.type === "view") this.show(message);
    else if (message.type === "seat") this.sit(message.token);
    else if (message.type === "away") this.leave(message.why);
    else if (message.type === "secret" && this.local.isHeld) this.local.secret = message;
    else if (message.type === "words") {
      learnWords(message);
      this.connections++;
    } else if (message.type === "ack" && this.waiting().some(({ id }) => id === message.id)) {
      this.refusal = message.ok ? "" : (message.why ?? "");
    }
  }

  /** @param {View} given */
  show(given) {
    const before = this.view;
    const view = this.heldBack(given);
    const subject = (/** @type {View | null} */ of) => of?.question?.id ?? `step ${of?.step}`;
    if (subject(view) !== subject(before)) {
      this.local = {};
      this.refusal = "";
    }
    this.view = view;
    this.viewAt = performance.now();
    if (view.holdings && this.shape === undefined) this.fetchShape();
  }

  /** A phone must not spoil the board's suspense. @param {View} view @returns {View} */
  heldBack(view) {
    const { view: before } = this;
    clearTimeout(this.release);
    const isOut = before?.screen === view.screen && before.step === view.step;
    if (!view.wait || !view.me || isOut) return view;
    this.release = setTimeout(() => {
      if (this.view) this.show({ ...view, wait: 0 });
      this.draw();
    }, view.wait * 1000);
    const me = { ...view.me, score: before?.me?.score ?? "" };
    return { type: "view", screen: "held", step: view.step, me, headline: say("look_up") };
  }

  async fetchShape() {
    this.shape = null;
    try {
      this.shape = await (await fetch(seated(this, "/board"))).json();
    } catch {
      this.shape = undefined; // the list serves meanwhile, and the next view asks again
    }
    this.draw();
  }

  /** Without a code there is no line to send them on. */
  async fetchWords() {
    try {
      learnWords(await (await fetch("/words")).json());
    } catch {
      return; // those at hand serve
    }
    this.draw();
  }

  /** @param {string} why */
  leave(why) {
    this.away = why;
    this.view = null;
    this.shape = undefined;
    this.link.close();
    this.link.hold([]);
    if (this.isRemote) return;
    if (why === "wrong_code") this.code = "";
    if (why === "wrong_code" || why === "removed") this.sit("");
  }

  draw() {
    patch(/** @type {Element} */ (document.getElementById("page")), [wholePage(this)]);
    patch(/** @type {Element} */ (document.getElementById("spoken")), [announcement(this.view)]);
  }
}

const page = new Page();
page.link.connect();
page.draw();
if (page.needsCode()) page.fetchWords();
setInterval(() => page.view?.clock?.runs && page.draw(), TICK_MS);
addEventListener("keydown", typeIntoField);
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", () => page.set({ isHeld: false, secret: undefined }));
