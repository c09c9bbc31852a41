// Scroll to the end, a screen at a time. A list that throws away the rows that it has passed must be read on the way.
async () => {
  let hasDropped = false;
  const observer = new MutationObserver((changes) => {
    hasDropped ||= changes.some((change) => [...change.removedNodes].some((node) => node.childElementCount > 1));
  });
  observer.observe(document.body, {childList: true, subtree: true});
  const scrolls = (each) => each.scrollHeight > each.clientHeight + 50 && /auto|scroll/.test(getComputedStyle(each).overflowY);
  const panes = [document.scrollingElement, ...[...document.querySelectorAll("body *")].filter(scrolls)];
  const ends = panes.map((pane) => pane.scrollHeight - pane.clientHeight - 2);
  for (let step = 0; step < 200 && !hasDropped && panes.some((pane, place) => pane.scrollTop < ends[place]); step++) {
    for (const pane of panes) pane.scrollBy({top: 0.9 * pane.clientHeight, behavior: "instant"});
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
  }
  observer.disconnect();
  window.dispatchEvent(new Event("scroll"));
}
