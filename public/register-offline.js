// Waits for the app, so that filling the offline cache does not hold up the first move.
addEventListener("TrunkApplicationStarted", () => {
  // Plain HTTP has no service workers and some private windows refuse them. The app then works online only.
  navigator.serviceWorker?.register("sw.js").catch(console.warn);
});
