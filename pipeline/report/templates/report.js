"use strict";

const PAGE = 15;
const UNITS = { percent: "%", times: "×", point: " points", order_of_magnitude: " orders of magnitude" };
const BOUNDS = { up_to: "up to ", over: "over ", under: "under ", about: "about " };
const ARROWS = { up: "↑ ", down: "↓ " };

const byId = (id) => document.getElementById(id);
const filters = byId("filters");
const claims = JSON.parse(byId("claim-data").textContent);
let matches = claims;

/** Fold case and accents, and let "4x" find "4×". */
function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("×", "x");
}

function searchText(claim) {
  const { before, text, after, title, paper_id, venue, year, measure, metric, benchmark_id } = claim;
  claim.folded ??= fold([before + text + after, title, paper_id, venue, year, measure, metric, benchmark_id].join("\n"));
  return claim.folded;
}

/** Strings become text nodes, so nothing from an abstract is ever read as HTML. */
function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children.filter(Boolean));
  return node;
}

function number(value) {
  const size = Math.abs(value);
  const isExtreme = size >= 1e15 || (size > 0 && size < 1e-4);
  const notation = isExtreme ? "scientific" : size >= 1e6 && value % 1e4 === 0 ? "compact" : "standard";
  return value.toLocaleString("en-US", { notation, maximumSignificantDigits: 15 });
}

function amount(claim) {
  let numbers = number(claim.value);
  if (claim.value_high !== null) numbers += `–${number(claim.value_high)}`;
  if (claim.value_from !== null) numbers = `${number(claim.value_from)} → ${numbers}`;
  if (claim.uncertainty !== null) numbers += ` ± ${number(claim.uncertainty)}`;
  const unit = claim.unit === null ? "" : (UNITS[claim.unit] ?? ` ${claim.unit}`);
  const arrow = claim.kind === "change" ? (ARROWS[claim.direction] ?? "") : "";
  return arrow + (BOUNDS[claim.bound] ?? "") + numbers + (claim.value === 1 ? unit.replace(/(point|order)s/, "$1") : unit);
}

function paperLine(claim) {
  const name = element(claim.url ? "a" : "span", "", claim.title);
  if (claim.url) Object.assign(name, { href: claim.url, target: "_blank", rel: "noreferrer" });
  const place = [claim.venue, claim.year].filter(Boolean).join("\u00a0");
  return element("p", "paper", name, place && ` · ${place}`);
}

function row(claim) {
  const about = [claim.measure, claim.benchmark && `on ${claim.benchmark}`].filter(Boolean).join(" ");
  const tags = [claim.kind, claim.subject === "other" && "not the paper's own"].filter(Boolean);
  const reading = element(
    "td",
    "reading",
    element("b", "", amount(claim)),
    about && element("span", "about", about),
    element("span", "tags", ...tags.map((tag) => element("span", "tag", tag))),
  );
  const sentence = element("p", "sentence", claim.before, element("mark", "", claim.text), claim.after);
  return element("tr", "", reading, element("td", "", sentence, paperLine(claim)));
}

function showMore() {
  const rows = byId("claim-rows");
  rows.append(...matches.slice(rows.children.length, rows.children.length + PAGE).map(row));
  byId("more").hidden = rows.children.length === matches.length;
}

function search() {
  const { words, ...choices } = Object.fromEntries(new FormData(filters));
  const terms = fold(words).split(/\s+/).filter(Boolean);
  const chosen = Object.entries(choices).filter(([, value]) => value);
  matches = claims.filter(
    (claim) =>
      chosen.every(([column, value]) => claim[column] === value) &&
      terms.every((term) => searchText(claim).includes(term)),
  );
  const total = `${number(claims.length)} claim${claims.length === 1 ? "" : "s"}`;
  byId("matches").textContent = terms.length || chosen.length ? `${number(matches.length)} of ${total}` : total;
  byId("claim-rows").replaceChildren();
  showMore();
}

filters.addEventListener("input", search);
filters.addEventListener("submit", (event) => event.preventDefault());
byId("more").addEventListener("click", showMore);
search();
