// What the page says when the app cannot speak for itself. Any browser must be able to run this, so
// it is ES5, and its words cannot come from a catalogue.

/** @typedef {"en" | "zh-Hans" | "zh-Hant" | "vi"} Language */

window.boot = (function () {
  // Each problem has a title, an explanation and perhaps a button.
  var WORDS = {
    en: {
      name: "Chuhe · Xiangqi",
      loading: "Loading…",
      link: ["Link to this page", "Copy the link", "Copied. Paste it into another browser."],
      old: ["This browser cannot run Chuhe", "Update it, or use one with WebAssembly turned on:"],
      download: ["Chuhe could not be loaded", "Check the connection and try again.", "Try again"],
      panic: ["Something went wrong", "Reload to go on with your saved game.", "Reload"],
    },
    "zh-Hans": {
      name: "楚河象棋",
      loading: "正在加载…",
      link: ["本页链接", "复制链接", "已复制，请粘贴到其他浏览器打开。"],
      old: ["此浏览器无法运行楚河", "请更新，或改用已启用 WebAssembly 的浏览器："],
      download: ["楚河加载失败", "请检查网络后重试。", "重试"],
      panic: ["出错了", "刷新后可继续已保存的对局。", "刷新"],
    },
    "zh-Hant": {
      name: "楚河象棋",
      loading: "正在載入…",
      link: ["本頁連結", "複製連結", "已複製，請貼到其他瀏覽器開啟。"],
      old: ["此瀏覽器無法執行楚河", "請更新，或改用已啟用 WebAssembly 的瀏覽器："],
      download: ["楚河載入失敗", "請檢查網路後重試。", "重試"],
      panic: ["發生錯誤", "重新整理後可繼續已儲存的對局。", "重新整理"],
    },
    vi: {
      name: "Chuhe · Cờ tướng",
      loading: "Đang tải…",
      link: ["Link trang này", "Chép link", "Đã chép. Hãy dán vào trình duyệt khác."],
      old: [
        "Trình duyệt này không chạy được Chuhe",
        "Hãy cập nhật, hoặc dùng trình duyệt đã bật WebAssembly:",
      ],
      download: ["Không tải được Chuhe", "Hãy kiểm tra kết nối rồi thử lại.", "Thử lại"],
      panic: ["Đã xảy ra lỗi", "Hãy tải lại để tiếp tục ván đã lưu.", "Tải lại"],
    },
  };
  var OLDEST_BROWSERS = "Chrome 99+, Firefox 115+, Safari 16.4+";
  var NEWEST_CSS = "(overflow: clip) and (aspect-ratio: 1)";
  // A module with one type, which returns an `externref` and a `v128`: the newest WebAssembly in use.
  var NEWEST_WASM = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 0, 2, 111, 123];
  // With nothing to download, a start is usually over by then, and is quicker with nothing to paint.
  var SHORT_WAIT = 600;

  var root = document.documentElement;
  var screen = document.body.appendChild(document.createElement("main"));
  var hasFailed = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  var waiting;

  function isSupported() {
    try {
      // Unlike `validate`, this also fails where the security policy is not understood.
      new WebAssembly.Module(new Uint8Array(NEWEST_WASM));
      return CSS.supports(NEWEST_CSS) && "HTMLDialogElement" in window;
    } catch (error) {
      return false;
    }
  }

  /**
   * An account's settings are sealed, so the guest's stand in until the app has started.
   *
   * @returns {{ language?: string, theme?: string }}
   */
  function guestSettings() {
    try {
      return JSON.parse(localStorage["chuhe/guest/settings/1"]).data || {};
    } catch (error) {
      return {};
    }
  }

  /**
   * Chooses as `Language::preferred` does.
   *
   * @param {string[]} tags
   * @returns {Language}
   */
  function preferred(tags) {
    for (var index = 0; index < tags.length; index++) {
      var tag = tags[index];
      if (/^en\b/.test(tag)) return "en";
      if (/^vi\b/.test(tag)) return "vi";
      if (!/^(zh|yue)\b/.test(tag)) continue;
      return /\b(Hant|TW|HK|MO|yue)\b/i.test(tag) && !/Hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
    }
    return "en";
  }

  /**
   * @param {Element} parent
   * @param {string} tag
   * @param {string} text
   */
  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  function greet() {
    var words = WORDS[language];
    screen.className = "boot greeting";
    screen.innerHTML =
      '<svg class="seal" viewBox="-70 -70 140 140" aria-hidden="true"><use href="#g楚"/></svg>';
    add(screen, "h1", words.name);
    add(screen, "p", words.loading);
  }

  /**
   * A chat app's browser has no address bar from which to take an invitation elsewhere.
   *
   * @param {string[]} words
   */
  function offerLink(words) {
    var field = /** @type {HTMLInputElement} */ (add(screen, "input", ""));
    field.readOnly = true;
    field.value = location.href;
    field.setAttribute("aria-label", words[0]);
    var button = add(screen, "button", words[1]);
    var answer = add(screen, "p", "");
    answer.setAttribute("role", "status");
    button.className = "button primary";
    button.onclick = function () {
      field.value = location.href;
      field.select();
      field.setSelectionRange(0, field.value.length);
      // The browsers that come here may have no other way. If this one fails, the link stays selected.
      if (document.execCommand("copy")) answer.textContent = words[2];
    };
  }

  /** @param {"old" | "download" | "panic"} problem */
  function fail(problem) {
    if (hasFailed) return;
    hasFailed = true;
    clearTimeout(waiting);
    var spoken = WORDS[preferred([root.lang])];
    var words = spoken[problem];
    // An open sheet would keep taps and the focus from everything else, even when hidden.
    var sheet = document.querySelector("dialog");
    if (sheet) sheet.remove();

    screen.className = "boot problem";
    screen.innerHTML = '<svg class="icon" aria-hidden="true"><use href="#i-triangle-alert"/></svg>';
    var message = add(screen, "div", "");
    message.setAttribute("role", "alert");
    add(message, "h1", words[0]);
    add(message, "p", words[1]);
    document.body.insertBefore(screen, document.body.firstChild);
    if (problem === "old") {
      add(message, "p", OLDEST_BROWSERS);
      return offerLink(spoken.link);
    }

    var button = add(screen, "button", words[2]);
    button.className = "button primary";
    button.onclick = function () {
      // The page that panicked might do so again, and an installed app has no address bar.
      if (problem === "panic") history.replaceState(null, "", "#/");
      location.reload();
    };
  }

  /** @param {unknown} error */
  function noticePanic(error) {
    if (error instanceof WebAssembly.RuntimeError) fail("panic");
  }

  var settings = guestSettings();
  var languages = navigator.languages || [navigator.language];
  var language = preferred([settings.language || ""].concat(languages));
  root.lang = language;
  var canRun = isSupported();
  if ("matchMedia" in window) {
    var isDark = matchMedia("(prefers-color-scheme: dark)").matches && settings.theme !== "light";
    root.setAttribute("data-theme", isDark || settings.theme === "dark" ? "dark" : "light");
  }

  if (canRun) {
    screen.className = "boot";
    var isCached = navigator.serviceWorker && navigator.serviceWorker.controller;
    if (isCached) waiting = setTimeout(greet, SHORT_WAIT);
    else greet();
    addEventListener("error", function (event) {
      noticePanic(event.error);
    });
    addEventListener("unhandledrejection", function (event) {
      noticePanic(event.reason);
    });
  } else {
    fail("old");
  }

  return {
    canRun: canRun,
    fail: fail,
    finish: function () {
      clearTimeout(waiting);
      if (!hasFailed) screen.remove();
      dispatchEvent(new Event("started"));
    },
  };
})();
