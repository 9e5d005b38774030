// A team's screens: a question, its verdict, a choice of place, and the waits between.

import { h } from "./dom.js";
import { entryForm } from "./entry.js";
import { answerCard, badge, die, line, picture, rich } from "./parts.js";
import { boardAndChoices } from "./pick.js";
import { say } from "./words.js";

/** @param {App} app @param {View} view */
export function teamScreen(app, view) {
  if (view.verdict) return verdictScreen(app, view, view.verdict);
  if (view.question) return questionScreen(app, view.question);
  const board = boardAndChoices(app, view);
  const heading = [line("h1", view.headline), line("p.hint", view.subline)];
  if (view.pick) return [...heading, board];
  const isFinal = view.screen === "final";
  return [
    h(
      "div.middle",
      {},
      view.me && (isFinal || !board) && !!view.me.symbol && badge(view.me.symbol),
      !view.me?.symbol && !!view.me?.die && die(view.me.die),
      heading,
      isFinal ? standing(view) : view.screen === "wait" && line("p.hint", say("look_up")),
    ),
    !isFinal && board,
  ];
}

/** @param {View} view */
function standing({ me }) {
  if (!me?.score) return null;
  if (isNaN(Number(me.score))) return line("p", me.score);
  /** @param {string} label @param {string} value */
  const figure = (label, value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));
  return h(
    "dl.standing",
    {},
    figure(say("score"), me.score),
    !!me.place && figure(say("place"), String(me.place)),
  );
}

/** @param {App} app @param {Question} question */
function questionScreen(app, question) {
  /** @param {string} value */
  const answer = (value) =>
    app.send({ do: "answer", question: question.id, value, seen: app.view?.seen });
  const waiting = app.waiting().find((each) => each.question === question.id);
  const chosen = waiting?.value ?? question.answer;
  const options = (question.options ?? []).map((option) =>
    h(
      "button.tile.option",
      {
        "aria-pressed": chosen === option.letter,
        disabled: !question.open,
        onclick: () => answer(option.letter),
      },
      h("span.letter", {}, option.letter),
      " ",
      picture(app, option.picture, ""),
      h("span.words", { dir: "auto" }, rich(app, option.text)),
    ),
  );
  const field = { ...fieldFor(question), label: say("your_answer"), isShut: !question.open };
  return [
    h("h1", { dir: "auto" }, rich(app, question.text)),
    picture(app, question.picture, say("picture")),
    question.input === "options"
      ? h("div.options", { key: question.id }, options)
      : entryForm(app, field, answer),
  ];
}

/** @param {Question} question */
export function fieldFor(question) {
  const keys = question.input === "keypad" ? (question.keys ?? []) : null;
  return { name: String(question.id), keys, unit: question.unit };
}

/** @param {boolean | null} won */
export function mark(won) {
  const d = won ? "M-45 2-14 33 46-30" : won === false ? "M-33-33 33 33M33-33-33 33" : "M-38 0H38";
  const props = { viewBox: "-100 -100 200 200", "aria-hidden": true, "data-won": String(won) };
  return h("svg.mark", props, h("circle", { r: 100 }), h("path", { d }));
}

/** @param {App} app @param {View} view @param {Verdict} verdict */
function verdictScreen(app, view, verdict) {
  const given = view.question?.answer;
  return [
    h(
      "div.middle",
      {},
      mark(verdict.won),
      line("h1", verdict.words || view.headline),
      given && h("p.hint", {}, `${say("your_answer")}: `, h("bdi", {}, given)),
      answerCard(app, "div.card", verdict, view.question?.text),
      standing(view),
    ),
  ];
}
