import { h, icon, iconButton } from "./dom.ts";

/** A window's chrome: its header, and moving and resizing it. */

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

const HOTBAR = 56;

interface Framed {
  readonly position: Position;
  setPosition(position: Position): void;
  bringToFront(): void;
  close(): unknown;
}

export function buildFrame(element: HTMLElement, app: Framed, options: { icon?: string; resizable?: boolean }): void {
  const close = iconButton("xmark", "Close window", () => app.close());
  close.classList.add("header-control");
  const header = h(
    "header",
    { class: "window-header" },
    !!options.icon && h("i", { class: `window-icon ${options.icon}`, "aria-hidden": "true" }),
    h("h1", { class: "window-title" }),
    close,
  );
  element.append(header, h("section", { class: "window-content" }));
  element.addEventListener("pointerdown", () => app.bringToFront());
  onDrag(header, element, ({ left, top }, x, y) => app.setPosition({ left: left + x, top: top + y }));
  if (!options.resizable) return;
  const handle = element.appendChild(h("div", { class: "window-resize-handle" }, icon("grip-lines")));
  onDrag(handle, element, ({ width, height }, x, y) => app.setPosition({ width: width + x, height: height + y }));
}

/** Centres a new window on the desk, clear of the chat log, and keeps every window on the screen. */
export function place(element: HTMLElement, position: Position): void {
  const pixels = (size: Position["width"]): string => (typeof size === "number" ? `${size}px` : "");
  const { style } = element;
  Object.assign(style, { width: pixels(position.width), height: pixels(position.height), maxHeight: "" });
  const { width, height } = element.getBoundingClientRect();
  const desk = document.querySelector("#desk")?.getBoundingClientRect() ?? document.body.getBoundingClientRect();
  const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  position.left = within(
    position.left ?? Math.min(desk.left + (desk.width - width) / 2, desk.right - width),
    innerWidth - width,
  );
  position.top = within(
    position.top ?? desk.top + Math.max(0, desk.height - HOTBAR - height) / 2,
    innerHeight - height,
  );
  Object.assign(style, {
    left: pixels(position.left),
    top: pixels(position.top),
    maxHeight: pixels(innerHeight - Math.max(position.top, desk.top)),
  });
}

function onDrag(grip: HTMLElement, element: HTMLElement, move: (start: DOMRect, x: number, y: number) => void): void {
  grip.onpointerdown = (down) => {
    if (down.target instanceof Element && down.target.closest("button")) return;
    const start = element.getBoundingClientRect();
    grip.setPointerCapture(down.pointerId);
    grip.onpointermove = ({ clientX, clientY }) => move(start, clientX - down.clientX, clientY - down.clientY);
  };
  grip.onlostpointercapture = () => (grip.onpointermove = null);
}
