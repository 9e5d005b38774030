// What several screens share: a team's badge, a text with formulas, a picture.

import { h } from "./dom.js";

/** Each symbol's colour and outline, as on the board. @type {Record<string, [string, string]>} */
const SYMBOLS = {
  triangle: ["#FF8B1C", "M0-100 92 62H-92Z"],
  square: ["#5CA8E6", "M-72-72H72V72H-72Z"],
  diamond: ["#DB9BBC", "M0-108 80 0 0 108-80 0Z"],
  star: ["#1FD07F", "M0-112 28-39 107-35 46 15 66 91 0 48-66 91-46 15-107-35-28-39Z"],
  cross: ["#FDEF3C", "M-30-95H30V-30H95V30H30V95H-30V30H-95V-30H-30Z"],
  heart: ["#F84744", "M0 95C-170-20-60-135 0-42 60-135 170-20 0 95Z"],
  moon: ["#F750CF", "M8-95A95 95 0 1 0 95 8C15 60-55-15 8-95Z"],
  ring: ["#8E70F5", "M0-95a95 95 0 1 0 1 0ZM0-50a50 50 0 1 1-1 0Z"],
};

/** Teams that go by number share the colours in turn. @param {string} symbol */
export function teamColour(symbol) {
  const all = Object.values(SYMBOLS);
  return (SYMBOLS[symbol] ?? all[(Number(symbol) - 1) % all.length])?.[0] ?? "#8794AB";
}

/** @param {string} symbol @param {boolean} isObstacle */
export function badge(symbol, isObstacle = false) {
  const outline = SYMBOLS[symbol]?.[1];
  return h(
    isObstacle ? "svg.badge.obstacle" : "svg.badge",
    { viewBox: "-170 -170 340 340", "aria-hidden": true, "--own": teamColour(symbol) },
    isObstacle
      ? h("rect", { x: -155, y: -155, width: 310, height: 310, rx: 50 })
      : h("circle", { r: 160 }),
    outline ? h("path", { d: outline }) : h("text", { y: 68 }, symbol),
  );
}

const PIPS = ["4", "26", "246", "0268", "02468", "023568"]; // in a square of nine

/** @param {number} face */
export function die(face) {
  const pips = [...PIPS[face - 1]].map(Number);
  return h(
    "svg.die",
    { viewBox: "-2 -2 4 4", role: "img", "aria-label": String(face) },
    h("rect", { x: -1.9, y: -1.9, width: 3.8, height: 3.8, rx: 0.8 }),
    pips.map((at) => h("circle", { cx: (at % 3) - 1, cy: Math.floor(at / 3) - 1, r: 0.35 })),
  );
}

/** An address that only a seated phone may fetch. @param {App} app @param {string} path */
export function seated(app, path) {
  return path.startsWith("data:") ? path : `${path}?seat=${encodeURIComponent(app.token)}`;
}

/** @param {App} app @param {Rich | undefined} pieces */
export function rich(app, pieces = []) {
  return pieces.map((piece) =>
    typeof piece === "string"
      ? piece.replace(/ (?=[?!:;](?!\S))/g, "\u00a0") // French stops must not begin a line
      : h("span.formula", {
          key: app.connections,
          role: "img",
          "aria-label": piece.speech,
          "--shape": `url("${seated(app, piece.formula)}")`,
          "--width": `${piece.width}em`,
          "--height": `${piece.ascent + piece.descent}em`,
          "--drop": `${-piece.descent}em`,
        }),
  );
}

/**
 * @param {App} app
 * @param {string} tag
 * @param {{answer: Rich, note?: Rich}} of
 * @param {Rich} [question]
 */
export function answerCard(app, tag, { answer, note }, question) {
  /** @param {string} tag @param {Rich | undefined} pieces */
  const text = (tag, pieces) => !!pieces?.length && h(tag, { dir: "auto" }, rich(app, pieces));
  const lines = [text("p.hint", question), text("p.answer", answer), text("p", note)];
  return lines.some(Boolean) && h(tag, {}, lines);
}

/** A text as it is read aloud. @param {Rich | undefined} pieces */
export function spoken(pieces = []) {
  return pieces.map((piece) => (typeof piece === "string" ? piece : piece.speech)).join("");
}

/** @param {App} app @param {string | undefined} path @param {string} alt */
export function picture(app, path, alt) {
  // The key asks again for a picture that was lost with the connection.
  return !!path && h("img.picture", { key: app.connections, src: seated(app, path), alt });
}

/** The places that a pick marks with this sign. @param {View} view @param {string} sign */
export function litPlaces(view, sign) {
  return [...(view.pick?.lit ?? "")].flatMap((each, place) => (each === sign ? [place] : []));
}

/** A line of the users' own text, which may run from right to left.
 * @param {string} tag @param {string | undefined} text */
export function line(tag, text) {
  return !!text && h(tag, { dir: "auto" }, text);
}
