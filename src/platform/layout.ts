/** Runs once the browser has laid this element out. Measuring or scrolling any sooner would make it lay out the page twice. */
export function afterLayout(element: Element, run: () => void): void {
  const observer = new ResizeObserver(() => {
    observer.disconnect();
    run();
  });
  observer.observe(element);
}
