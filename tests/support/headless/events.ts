/** Events as a browser sends them. The light DOM's have no capturing, and cost a map for every node. */

export class Event {
  bubbles = false;
  cancelable = false;
  defaultPrevented = false;
  detail = 0;
  target: EventTarget | null = null;
  currentTarget: EventTarget | null = null;
  path: EventTarget[] = [];
  stopped: "after this target" | "at once" | undefined;

  constructor(
    readonly type: string,
    init = {},
  ) {
    Object.assign(this, init);
  }

  composedPath = () => this.path;
  preventDefault = () => void (this.defaultPrevented = this.cancelable);
  stopPropagation = () => void (this.stopped ??= "after this target");
  stopImmediatePropagation = () => void (this.stopped = "at once");
}

export class EventTarget {
  declare listeners?: { type: string; listener: Function; capture: boolean; once?: boolean }[];
  declare parentNode?: EventTarget | null;
  /** A document's window. */
  declare outerTarget?: EventTarget;

  addEventListener(type: string, listener: Function, options = {}) {
    this.removeEventListener(type, listener, options);
    this.listeners = [...(this.listeners ?? []), { type, listener, capture: captures(options), once: options.once }];
    options.signal?.addEventListener("abort", () => this.removeEventListener(type, listener, options));
  }

  removeEventListener(type: string, listener: Function, options = {}) {
    this.listeners = this.listeners?.filter(
      (each) => each.type !== type || each.listener !== listener || each.capture !== captures(options),
    );
  }

  dispatchEvent(event: Event): boolean {
    Object.assign(event, { target: this, path: pathFrom(this) });
    for (const target of event.path.toReversed()) tell(target, event, true);
    for (const target of event.bubbles ? event.path : [this]) tell(target, event, false);
    event.currentTarget = null;
    return !event.defaultPrevented;
  }
}

const captures = (options) => options === true || options.capture === true;

function pathFrom(target: EventTarget | undefined): EventTarget[] {
  return target ? [target, ...pathFrom(target.parentNode ?? target.outerTarget)] : [];
}

function tell(target: EventTarget, event: Event, isCapturing: boolean) {
  if (event.stopped) return;
  event.currentTarget = target;
  for (const { type, listener, capture, once } of target.listeners ?? []) {
    if (type !== event.type || capture !== isCapturing || event.stopped === "at once") continue;
    if (once) target.removeEventListener(type, listener, capture);
    try {
      listener.call(target, event);
    } catch (error) {
      // It reaches neither the sender nor the next listener, and fails the test as an uncaught error.
      void Promise.reject(error);
    }
  }
}

export function fire(target: EventTarget, type: string, init = {}): boolean {
  return target.dispatchEvent(new Event(type, { bubbles: true, cancelable: true, ...init }));
}
