// Shows one position at a time. It knows no rules: every position comes ready laid out.

const byId = (id) => document.getElementById(id);
const { tags, nodes, frames, places, turns, dealt } = JSON.parse(byId("game").textContent);
const [stage, table, timeline, view, speed, play] = [
  "stage",
  "table",
  "timeline",
  "view",
  "speed",
  "play",
].map(byId);
const last = frames.length - 1;
const usualView = view.options[view.length - 1].value;
const SHORTEST_SWIPE = 40;
const FINGER = 16;
const TURNING = { transform: ["rotateY(90deg)", "none"] };

// Which node each part of the document stands for.
const numbers = new WeakMap();
let position = dealt;
let autoplay = null;
let addressing = null;

function create(tagNumber) {
  const [tag, attributes] = tags[tagNumber];
  const element = ["svg", "use"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  return element;
}

// Makes these nodes the children, and keeps what it can: so a fold stays open, and only
// the cards that are new turn over. They are added to `fresh`.
function fill(parent, wanted, fresh) {
  const old = [...parent.childNodes];
  const take = (fits) => {
    const place = old.findIndex((child) => fits(numbers.get(child)));
    return place < 0 ? null : old.splice(place, 1)[0];
  };
  const same = wanted.map((number) => take((own) => own === number));
  const children = wanted.map((number, place) => same[place] ?? remade(number, take, fresh));
  for (const child of old) child.remove();
  children.forEach((child, place) => {
    if (parent.childNodes[place] !== child)
      parent.insertBefore(child, parent.childNodes[place] ?? null);
  });
}

function remade(number, take, fresh) {
  let made;
  if (typeof nodes[number] === "string") {
    made = document.createTextNode(nodes[number]);
  } else {
    const [tag, ...children] = nodes[number];
    made = take((own) => nodes[own][0] === tag) ?? create(tag);
    if (made.matches(".face")) fresh.push(made);
    fill(made, children, fresh);
  }
  numbers.set(made, number);
  return made;
}

function show(wanted) {
  const before = position;
  position = Math.max(0, Math.min(wanted, last));
  const [laidOut, said, aside] = frames[position][view.selectedIndex];
  const fresh = [];
  fill(table, [laidOut], fresh);
  for (const [id, number] of Object.entries({ said, echo: said, aside }))
    fill(byId(id), [number], []);
  if (position === before + 1 && !matchMedia("(prefers-reduced-motion)").matches) {
    for (const face of fresh) face.animate(TURNING, { duration: 220, easing: "ease-out" });
  }
  timeline.value = position;
  timeline.setAttribute("aria-valuetext", places[position]);
  byId("where").textContent = places[position];
  document.body.style.setProperty("--now", position / Math.max(1, last));
}

// Browsers refuse a burst of changes to the address, so it waits for a pause.
function keepAddress() {
  clearTimeout(addressing);
  const address = `#move-${position}${view.value === usualView ? "" : `-${view.value}`}`;
  addressing = setTimeout(() => history.replaceState(null, "", address), 400);
}

function setPlaying(isPlaying) {
  clearInterval(autoplay);
  autoplay = isPlaying ? setInterval(playOne, 1000 / speed.value) : null;
  play.setAttribute("aria-pressed", isPlaying);
}

function playOne() {
  show(position + 1);
  keepAddress();
  if (position === last) setPlaying(false);
}

function go(wanted) {
  setPlaying(false);
  show(wanted);
  keepAddress();
}

function goAndLook(wanted) {
  go(wanted);
  stage.scrollIntoView();
}

function follow(address) {
  const [, move, seenAs] = address.match(/^#move-(\d+)(?:-(\w+))?$/) ?? [];
  if (!move) return false;
  view.value = [...view.options].some((option) => option.value === seenAs) ? seenAs : usualView;
  goAndLook(Number(move));
  return true;
}

const BUTTONS = {
  start: () => go(dealt),
  "turn-back": () => go(turns.filter((turn) => turn < position).pop() ?? Math.min(position, dealt)),
  back: () => go(position - 1),
  play: () => {
    if (position === last) show(dealt);
    setPlaying(autoplay === null);
  },
  on: () => go(position + 1),
  "turn-on": () => go(turns.find((turn) => turn > position) ?? last),
  end: () => go(last),
};

function changeView() {
  show(position);
  keepAddress();
}

function nextView() {
  view.selectedIndex = (view.selectedIndex + 1) % view.length;
  changeView();
}

function actionOf({ key, shiftKey, target }) {
  const keys = {
    ArrowLeft: BUTTONS[shiftKey ? "turn-back" : "back"],
    ArrowRight: BUTTONS[shiftKey ? "turn-on" : "on"],
    Home: BUTTONS.start,
    End: BUTTONS.end,
    " ": target.matches("button, summary, select") ? null : BUTTONS.play,
    v: nextView,
    V: nextView,
  };
  return keys[key];
}

function isInSight() {
  const { top, bottom } = stage.getBoundingClientRect();
  return bottom > innerHeight / 3 && top < innerHeight;
}

for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);
timeline.addEventListener("input", () => go(timeline.valueAsNumber));
view.addEventListener("change", changeView);
speed.addEventListener("change", () => setPlaying(autoplay !== null));
addEventListener("hashchange", () => follow(location.hash));

addEventListener("keydown", (event) => {
  const action = actionOf(event);
  if (action && isInSight() && !(event.ctrlKey || event.altKey || event.metaKey)) {
    event.preventDefault();
    action();
  }
});

// Marks may lie closer than a finger is wide, so the nearest counts.
function addressAt(plot, { clientX, clientY }) {
  const distance = (mark) => {
    const { x, y, width, height } = mark.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  };
  const [nearest] = [...plot.querySelectorAll("a")].sort((a, b) => distance(a) - distance(b));
  if (nearest && distance(nearest) < FINGER) return nearest.hash;
  const { x, width } = plot.getBoundingClientRect();
  return `#move-${Math.round(((clientX - x) / width) * last)}`;
}

addEventListener("click", (event) => {
  const plot = event.detail && event.target.closest(".plot");
  const address = plot ? addressAt(plot, event) : event.target.closest("a")?.hash;
  if (address === "#rules") byId("rules").parentNode.open = true;
  if (address?.startsWith("#move-") && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    history.pushState(null, "", address);
    follow(address);
    timeline.focus({ preventScroll: true });
  }
});

byId("echo").addEventListener("click", () => byId("said").scrollIntoView({ behavior: "smooth" }));

table.addEventListener("pointerdown", (start) => {
  if (start.pointerType === "mouse") return;
  table.onpointerup = (end) => {
    const across = end.clientX - start.clientX;
    if (Math.abs(across) > SHORTEST_SWIPE) go(position - Math.sign(across));
    table.onpointerup = null;
  };
});

// The table now answers a link to a move, so the transcript no longer must.
for (const sentence of byId("transcript").querySelectorAll("[id]")) sentence.removeAttribute("id");
byId("transcript").open = false;
stage.hidden = false;
view.value = usualView;
setPlaying(false);
if (!follow(location.hash)) show(dealt);
