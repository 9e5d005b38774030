// What surrounds every screen: the team's bar, the clock, and the line that says "received".

import { clockBar, countdown } from "./clock.js";
import { h } from "./dom.js";
import { awayScreen, codeScreen, lobbyScreen, trialScreen } from "./door.js";
import { badge, die, line, spoken, teamColour } from "./parts.js";
import { remoteControls, remoteScreen } from "./remote.js";
import { teamScreen } from "./team.js";
import { say } from "./words.js";

/** @param {App} app */
export function wholePage(app) {
  const { view } = app;
  const me = view?.me;
  const heading = (view?.question || view?.pick) && view.headline;
  const [tone, words] = status(app);
  return h(
    "div.frame",
    { "--team": me && (me.symbol ? teamColour(me.symbol) : "var(--lit)"), "data-screen": view?.screen ?? "door" },
    h(
      "header",
      { "data-team": !!me },
      !!me?.symbol && badge(me.symbol),
      line("span.words", me?.name ?? view?.title ?? heading ?? "GM Studio"),
      !!me?.symbol && !!me.die && die(me.die),
      view?.clock
        ? countdown(app)
        : me?.score && h("span.figure", { title: say("score") }, me.score),
    ),
    view?.clock && clockBar(app, view.clock),
    h("main", { key: view?.question?.id ?? view?.screen }, screen(app)),
    h(
      "footer",
      {},
      h("p.status", { role: "status", dir: "auto", "data-tone": tone }, words),
      view?.screen === "remote" && remoteControls(app, view),
      view?.screen === "wait" &&
        h("button.quiet", { onclick: () => app.knock() }, say("change_team")),
    ),
  );
}

/** @param {App} app */
function screen(app) {
  const { view } = app;
  if (app.needsCode()) return codeScreen(app);
  if (app.away) return awayScreen(app);
  if (!view || view.screen === "trial") return trialScreen(!!view);
  if (view.screen === "lobby") return lobbyScreen(app, view);
  return view.screen === "remote" ? remoteScreen(app, view) : teamScreen(app, view);
}

/** @param {App} app @returns {[string, string]} a tone and words */
function status(app) {
  const { view } = app;
  if (!view) return ["wrong", app.away === "wrong_code" && app.needsCode() ? say(app.away) : ""];
  if (!app.isUp()) return ["warning", say("connecting")];
  if (app.waiting().length) return ["dim", say("sending")];
  if (app.refusal) return ["wrong", app.refusal];
  const question = view.screen === "question" && view.question;
  if (!question) return ["dim", ""];
  if (!question.answer) return ["warning", question.why ?? ""];
  // As the laptop has read it, which shows a slip of the finger.
  const read = question.input === "options" ? "" : `\u2068${question.answer}\u2069 · `;
  const received = question.open
    ? say("received_can_change")
    : `${say("received")}. ${question.why}`;
  return ["right", `✓ ${read}${received}`];
}

/** What a screen reader is told of a new step, as the focus stays put. @param {View | null} view */
export function announcement(view) {
  if (view?.verdict) return `${view.verdict.words} ${spoken(view.verdict.answer)}`;
  return view?.question ? spoken(view.question.text) : (view?.headline ?? "");
}
