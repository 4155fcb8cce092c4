// How the benchmarks tell that a frame has been painted.

/** Gives the page `nextPaint()`, a promise of the time at which its next frame has been painted. */
export const watchPaints = (page) =>
  page.evaluate(() => {
    globalThis.nextPaint = () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => {
          const painted = () => resolve(performance.now());
          // A task queued from a frame's callback runs after that frame. A busy browser may put
          // further frames before it, so the start of the next one counts too.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = painted;
          port2.postMessage(null);
          requestAnimationFrame(painted);
        }),
      );
  });
