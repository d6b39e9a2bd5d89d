// Places the pictures that the game sends, lays a button over each target, and sends taps back.
// It knows no game.
"use strict";

const FAREWELL = 4000; // the close code after which we do not come back by ourselves
const SILENCE = 7000; // ms without even a heartbeat, after which the link is dead
const RETRY = 700;
const DOUBLE_TAP = { ms: 350, pixels: 20 };
const SHORTEST_GAP = 50; // ms between taps, so that ten fingers stay under the game's limit

const byId = (id) => document.getElementById(id);
const pictures = new Map(); // number → promise of a loaded image
let socket = null;
let timer = 0;
let shown = null; // the screen in sight
let arriving = Promise.resolve();
let stampElements = new Map();
let buttonElements = new Map();
let lastTap = { time: -Infinity };
let lastTouch = -Infinity;

// The link

// A browser may forbid storage, and then only a reload loses the seat.
const tokens = {
  own: "",
  read(store) {
    try { return window[store].getItem("token") || ""; } catch { return ""; }
  },
  keep(token) {
    this.own = token;
    try { sessionStorage.setItem("token", token); localStorage.setItem("token", token); } catch {}
  },
};
const isSideways = () => innerWidth > innerHeight;

function send(message) {
  if (socket && socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function connect() {
  disconnect("away");
  if (document.hidden) return;
  const link = (socket = new WebSocket(`ws://${location.host}${location.pathname}`));
  link.binaryType = "arraybuffer";
  timer = setTimeout(connect, SILENCE);
  link.onopen = () => {
    const token = tokens.own || tokens.read("sessionStorage");
    send({ is: "hello", token, spare: tokens.read("localStorage"), sideways: isSideways() });
  };
  link.onmessage = ({ data }) => {
    clearTimeout(timer);
    timer = setTimeout(connect, SILENCE);
    if (typeof data !== "string") keepPicture(data);
    else if (data) receive(JSON.parse(data), link);
  };
  link.onclose = ({ code }) => {
    disconnect(code === FAREWELL ? "gone" : "away");
    if (code !== FAREWELL) timer = setTimeout(connect, RETRY);
  };
}

function disconnect(state) {
  clearTimeout(timer);
  if (socket) {
    socket.onclose = socket.onmessage = socket.onopen = null;
    socket.close();
    socket = null;
  }
  document.body.className = state;
  byId("words").textContent = shown ? shown.words[state] : "";
}

function keepPicture(data) {
  const number = new DataView(data).getUint16(0);
  const image = new Image();
  const loaded = new Promise((done) => (image.onload = image.onerror = () => done(image)));
  image.src = URL.createObjectURL(new Blob([data.slice(2)], { type: "image/png" }));
  const old = pictures.get(number);
  if (old) arriving.then(() => old).then(({ src }) => URL.revokeObjectURL(src));
  pictures.set(number, loaded);
}

function receive(message, link) {
  if (message.token) tokens.keep(message.token);
  if (message.refused) wobble(message.refused);
  if (!message.screen) return;
  const images = Promise.all(
    message.stamps.map(({ parts }) => Promise.all(parts.map(([number]) => pictures.get(number)))),
  );
  arriving = arriving.then(() => images).then((loaded) => link === socket && show(message, loaded));
}

// The screen

function show(screen, images) {
  shown = screen;
  document.body.className = "";
  document.documentElement.lang = screen.words.language;
  document.documentElement.style.backgroundColor = screen.colour;
  document.querySelector("meta[name=theme-color]").content = screen.colour;
  byId("stage").dataset.screen = screen.screen;
  fit();
  const stamps = placeStamps(screen, images);
  placeButtons(screen, stamps);
}

function fit() {
  const [width, height] = shown.size;
  const scale = Math.min(innerWidth / width, innerHeight / height);
  Object.assign(byId("stage").style, {
    width: `${width}px`,
    height: `${height}px`,
    transform: `translate(-50%, -50%) scale(${scale})`,
  });
}

// A picture that was there before keeps its element, and so glides to its new place.
function placeStamps(screen, images) {
  const before = stampElements;
  stampElements = new Map();
  screen.stamps.forEach((stamp, index) => {
    let key = JSON.stringify([stamp.parts, images[index].map(({ src }) => src)]);
    while (stampElements.has(key)) key += "+";
    const element = before.get(key) || newStamp(stamp, images[index], screen.zoom);
    const [x, y] = stamp.at;
    element.style.transform =
      `translate(${x}px, ${y}px) rotate(${-stamp.angle}deg) scale(${stamp.scale.join()})`;
    element.style.opacity = stamp.alpha;
    element.style.zIndex = index;
    stampElements.set(key, element);
  });
  swap(byId("stamps"), before, stampElements);
  return [...stampElements.values()];
}

function newStamp(stamp, images, zoom) {
  const element = document.createElement("div");
  element.className = "stamp new";
  element.onanimationend = () => element.classList.remove("new", "refused");
  const inner = element.appendChild(document.createElement("div"));
  stamp.parts.forEach(([, x, y, words], index) => {
    const { src, naturalWidth, naturalHeight } = images[index];
    const [width, height] = [naturalWidth / zoom, naturalHeight / zoom];
    const image = inner.appendChild(Object.assign(new Image(), { src, alt: words }));
    setBox(image, [x - width / 2, y - height / 2, width, height]);
  });
  return element;
}

function placeButtons(screen, stamps) {
  const before = buttonElements;
  buttonElements = new Map();
  screen.buttons.forEach(({ key, name, box, stamp, refused }, index) => {
    const button = before.get(key) || document.createElement("button");
    button.dataset.key = key;
    button.setAttribute("aria-label", name);
    button.style.zIndex = stamps.length + index;
    Object.assign(button, { stamp: stamps[stamp], isRefused: refused });
    setBox(button, box);
    buttonElements.set(key, button);
  });
  swap(byId("buttons"), before, buttonElements);
}

function swap(parent, before, now) {
  for (const [key, element] of before) if (!now.has(key)) element.remove();
  for (const [key, element] of now) if (!before.has(key)) parent.append(element);
}

function setBox(element, box) {
  const [left, top, width, height] = box.map((each) => `${each}px`);
  Object.assign(element.style, { left, top, width, height });
}

// Taps

function tap(event) {
  const button = event.target.closest("button");
  if (!button) return;
  const now = { time: event.timeStamp, x: event.clientX, y: event.clientY, key: button.dataset.key };
  const gap = now.time - lastTap.time;
  // The second half of a double tap must not press whatever has come to lie under the finger.
  const isNear = Math.hypot(now.x - lastTap.x, now.y - lastTap.y) < DOUBLE_TAP.pixels;
  if (gap < SHORTEST_GAP || (gap < DOUBLE_TAP.ms && isNear && now.key !== lastTap.key)) return;
  lastTap = now;
  send({ is: "tap", screen: shown.screen, key: now.key });
  const { classList } = button.stamp;
  classList.add(button.isRefused ? "refused" : "pressed");
  setTimeout(() => classList.remove("pressed"), 120);
}

function wobble(key) {
  const button = buttonElements.get(key);
  if (button) button.stamp.classList.add("refused");
}

// Small fingers slide and linger, so the touch itself counts. Keys and screen readers only click.
addEventListener("pointerdown", tap);
addEventListener("pointerup", (event) => (lastTouch = event.timeStamp));
addEventListener("click", (event) => event.timeStamp - lastTouch > 500 && tap(event));
addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("gesturestart", (event) => event.preventDefault()); // Safari's pinch
addEventListener("resize", () => {
  if (!shown) return;
  fit();
  if (isSideways() !== shown.size[0] > shown.size[1]) send({ is: "turn", sideways: isSideways() });
});
// A phone that locks says so at once, and comes back as soon as it is looked at.
document.addEventListener("visibilitychange", () => document.body.className !== "gone" && connect());
connect();
