/**
 * After a touch a browser plays a mouse's part too: it hovers, presses and moves the focus, going
 * over the page for each. A button needs none of that, and still gets its click.
 */
export function skipMouseEvents(event: PointerEvent): void {
  const { pointerType, target } = event;
  if (pointerType === "touch" && target instanceof Element && target.closest("button")) {
    event.preventDefault();
  }
}
