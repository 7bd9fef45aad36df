// A double tap does one thing. Its second half would land on whatever the first has put under the finger.

const WITHIN_MS = 400;
const WITHIN_PIXELS = 20;

export function ignoreDoubleTaps(): void {
  let last: MouseEvent | undefined;
  const guard = (event: MouseEvent) => {
    // A key makes a click with no count, and a label passes its own on to its field.
    const isPassedOn = last?.target instanceof Element && last.target.closest("label")?.control === event.target;
    if (event.detail === 0 || !event.isTrusted || isPassedOn) return;
    // Not every browser counts a finger's taps.
    const isSecond =
      last !== undefined &&
      (event.detail > 1 || event.timeStamp - last.timeStamp < WITHIN_MS) &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < WITHIN_PIXELS;
    const repeats = (target: EventTarget | null | undefined) =>
      target instanceof Element && target.closest("[data-repeats]");
    if (isSecond && !(repeats(event.target) && repeats(last?.target))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = event;
    }
  };
  addEventListener("click", guard, { capture: true });
}
