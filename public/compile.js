// Downloads and compiles the page's first half while the rest of index.html is still being read.
// Like boot.js it is ES5. A preload link would keep Chrome from reusing code from an earlier visit.

if ("fetch" in window && "WebAssembly" in window) {
  var pageWasmPath = String(document.documentElement.getAttribute("data-wasm"));
  window.pageWasm = fetch(pageWasmPath).then(function (response) {
    // Streaming needs a media type that some hosts do not give.
    var canStream = response.headers.get("Content-Type") === "application/wasm";
    return Promise.resolve(canStream ? WebAssembly.compileStreaming(response) : response);
  });
  // start.js reports a failure, unless the browser is too old for it to run.
  window.pageWasm.catch(function () {});
}
