/* The first script on the page: checks the browser, paints early, and starts Python.
 * It keeps to old syntax, so that an old browser can still be told that it is too old.
 *
 * Python owns the inside of <div id="app">, and talks to the loader through `window.carnival`:
 *
 *   ready()       Call once, before `main()` returns, after the first real paint. Sets
 *                 <html data-state="ready">. Returns the `data-act` that was tapped while loading,
 *                 if the page now has that control, or "". The caller then acts on it.
 *   keep(markup)  What #app may show while the next visit loads: the screen that a
 *                 reload leads to, never a secret. "" forgets it. Cheap enough for every paint.
 *                 It is stored under the localStorage key "carnival-picture". With nothing kept,
 *                 the page shows `carnival.web.first_paint.markup()`, rendered by the build.
 *   offline       True once everything is stored, as is <html data-offline="ready">.
 *   updateReady   True once a new version is stored whole. Offer it between games.
 *   update()      Switches to that version and reloads.
 *   language      The language to start in, and `catalogue`, its words.
 *   words(code)   A promise of another language's.
 *   complete()    Unpacks the code that a first screen does without. False while it is on its way;
 *                 "carnival-arrived" is then sent to `window` once it has come.
 *   patch(), prepare()  See patch.js.
 *   python        The Pyodide instance, for tests and the benchmark.
 *
 * `window` gets a "carnival-change" event when `offline` or `updateReady` changes.
 */
(function () {
  "use strict";

  var PICTURE = "carnival-picture";
  var LANGUAGE = "carnival/shelf/settings/language";

  var root = document.documentElement;
  var site = JSON.parse(document.getElementById("site").textContent);
  var tapped = null;
  var kept = null;
  var keepTimer = 0;
  var drawings = null;
  var started = false;
  var explaining = false;
  var language = chosenLanguage();
  var early = null;

  function chosenLanguage() {
    var wanted = [].concat(navigator.languages || navigator.language || []);
    try {
      wanted.unshift(JSON.parse(localStorage.getItem(LANGUAGE)).value);
    } catch (error) {
      // None was chosen.
    }
    var codes = wanted.map(function (tag) {
      return String(tag).toLowerCase().split("-")[0];
    });
    return codes.filter(site.languages.hasOwnProperty, site.languages)[0] || "en";
  }

  /* What `first_paint.py` wrote, in the language on show. */
  function earlyWords() {
    early = early || JSON.parse(document.getElementById("early").textContent);
    return early[root.lang];
  }

  /* How the game of a challenge goes. A link's second byte holds the game's place in the list. */
  function teaser() {
    var link = /^#[crl]1[0-9A-Za-z]{6}([0-9A-Za-z]{2,2000})/.exec(location.hash);
    if (!link) return "";
    var bytes = [];
    link[1].split("").forEach(function (digit) {
      var carry = parseInt(digit, 36) + (digit >= "a" ? 26 : 0);
      for (var i = 0; i < bytes.length || carry; i++) {
        carry += (bytes[i] || 0) * 62;
        bytes[i] = carry & 255;
        carry >>= 8;
      }
    });
    return earlyWords().teasers[(bytes[bytes.length - 2] >> 3) & 7] || "";
  }

  function loading() {
    return root.getAttribute("data-state") === "loading";
  }

  function whenParsed(work) {
    function parsed() {
      return document.getElementById("end");
    }
    if (parsed()) return work();
    // The parser may lay the page out once more before it says that it has finished.
    new MutationObserver(function (_, observer) {
      if (!parsed()) return;
      observer.disconnect();
      work();
    }).observe(root, { childList: true, subtree: true });
  }

  function lack() {
    if (typeof WebAssembly !== "object") return "wasm";
    try {
      // Class static blocks and look-behind came to Safari in 16.4.
      new Function("class A { static {} }; /(?<=a)b/");
    } catch (error) {
      if (error instanceof SyntaxError) return "old";
    }
    // Pyodide needs version 112 of these two, which no test of a feature tells from 111.
    var version = /(?:Chrome|Firefox)\/(\d+)/.exec(navigator.userAgent);
    if (version && version[1] < 112) return "old";
    return window.structuredClone && window.CSS.supports("width", "1cqw") ? "" : "old";
  }

  function fail(kind, detail) {
    if (root.getAttribute("data-state") === "failed") return;
    root.setAttribute("data-state", "failed");
    whenParsed(function () {
      var words = earlyWords().failures[kind];
      root.removeAttribute("data-stalled");
      document.getElementById("app").innerHTML = "";
      document.getElementById("failure-title").textContent = words[0];
      document.getElementById("failure-advice").textContent = words[1];
      document.getElementById("failure-retry").textContent = words[2];
      document.getElementById("failure-detail").textContent = detail || "";
      document.getElementById("failure-retry").onclick = function () {
        carnival.update();
      };
      document.getElementById("failure").removeAttribute("hidden");
    });
    window.dispatchEvent(new Event("carnival-settled"));
  }

  /* A reload returns to its screen. A new visit opens its link, or else home or the last game. */
  function storedPicture() {
    try {
      var picture = JSON.parse(localStorage.getItem(PICTURE));
      var fits = history.state
        ? picture.link === location.hash
        : !location.hash && /data-screen="(home|play)"/.test(picture.markup);
      return fits && picture.version === site.version && picture.lang === language ? picture : null;
    } catch (error) {
      return null;
    }
  }

  function storePicture() {
    if (kept === null) return;
    var picture = { version: site.version, link: location.hash, lang: root.lang, markup: kept };
    picture.theme = root.getAttribute("data-theme") || "";
    kept = null;
    try {
      // Removed first, so that a full disk leaves no picture rather than an old one.
      localStorage.removeItem(PICTURE);
      if (picture.markup) localStorage.setItem(PICTURE, JSON.stringify(picture));
    } catch (error) {
      // The picture is a nicety. Saves report their own trouble.
    }
  }

  /* Setting out every drawing takes longer than a paint, so those that #app uses go first. */
  function setOutDrawings(all) {
    drawings = drawings || JSON.parse(document.getElementById("drawings").textContent);
    var added = "";
    for (var fresh = document.getElementById("app").innerHTML; fresh; added += fresh) {
      var used = {};
      fresh.replace(/(?:href="|url\()#([\w-]+)/g, function (_, id) {
        used[id] = true;
      });
      fresh = "";
      for (var ids in drawings) {
        if (all || ids.split(" ").some(used.hasOwnProperty, used)) {
          fresh += drawings[ids];
          delete drawings[ids];
        }
      }
    }
    if (added) document.getElementById("drawn").insertAdjacentHTML("beforeend", added);
  }

  function paintEarly() {
    var picture = storedPicture();
    var app = document.getElementById("app");
    if (loading()) {
      // A link leads somewhere else than home, so home would be a false promise.
      if (picture || location.hash.length > 1) app.innerHTML = picture ? picture.markup : teaser();
      else if (language !== "en") app.innerHTML = earlyWords().home;
      if (picture) root.setAttribute("data-theme", picture.theme);
      document.querySelector("#loading label").textContent = earlyWords().loading;
    }
    setOutDrawings(false);
    root.removeAttribute("data-unpainted");
    // Python takes every core, so a whole table is drawn first. A hidden tab never paints.
    if (picture && !document.hidden) whenPainted(startPython);
    else startPython();
  }

  function whenPainted(work) {
    var told = (window.PerformanceObserver || {}).supportedEntryTypes || [];
    if (told.indexOf("paint") < 0) return requestAnimationFrame(setTimeout.bind(window, work, 0));
    new PerformanceObserver(function (paints) {
      if (paints.getEntriesByName("first-contentful-paint").length) work();
    }).observe({ type: "paint", buffered: true });
    setTimeout(work, 1000);
  }

  function startPython() {
    if (started) return;
    started = true;
    [site.files.runtime, site.files.updates].forEach(function (url) {
      var script = document.createElement("script");
      script.type = "module";
      script.src = url;
      script.onerror = function () {
        if (loading()) explain();
      };
      document.head.appendChild(script);
    });
  }

  function noteTap(event) {
    var control = loading() && event.target.closest("#app [data-act]");
    if (!control) return;
    event.preventDefault();
    if (tapped) tapped.removeAttribute("data-waiting");
    tapped = control;
    control.setAttribute("data-waiting", "");
    root.setAttribute("data-tapped", control.getAttribute("data-act"));
  }

  function ready() {
    var act = root.getAttribute("data-tapped");
    if (tapped) tapped.removeAttribute("data-waiting");
    root.removeAttribute("data-tapped");
    setOutDrawings(Boolean(act));
    setTimeout(setOutDrawings, 0, true);
    root.setAttribute("data-state", "ready");
    performance.mark("carnival-ready");
    window.dispatchEvent(new Event("carnival-settled"));
    var controls = document.querySelectorAll("#app [data-act]:not([disabled])");
    for (var i = 0; i < controls.length; i++) {
      if (controls[i].getAttribute("data-act") === act) return act;
    }
    return "";
  }

  function faultOf(url, cache) {
    function judge(response) {
      var type = response.headers.get("Content-Type") || "";
      if (!response.ok) return url + ": the host answered " + response.status + ".";
      return response.blob().then(function (body) {
        if (body.size !== site.sizes[url] && body.size !== site.unpacked[url])
          return url + ": the host sent something else.";
        var mislabelled = /\.js$/.test(url) && !/(java|ecma)script/.test(type);
        return mislabelled ? url + ": the host sent this script as " + type + "." : "";
      });
    }
    return fetch(url, { cache: cache }).then(judge).catch(function () {
      return url + ": the download failed.";
    });
  }

  /* Finds out why starting failed. The browser's cache may hold a host's error page under a
   * file's name, so a faulty file is fetched afresh, and if that mends it we start again. */
  function explain(otherwise) {
    if (explaining) return;
    explaining = true;
    var mended = false;
    var checks = Object.keys(site.sizes).map(function (url) {
      return faultOf(url, "force-cache").then(function (fault) {
        mended = mended || Boolean(fault);
        return fault && faultOf(url, "reload");
      });
    });
    Promise.all(checks).then(function (faults) {
      var fault = faults.filter(Boolean)[0];
      if (mended && !fault) location.reload();
      else fail(fault || !otherwise ? "download" : "crash", fault || otherwise);
    });
  }

  var carnival = (window.carnival = {
    site: site,
    language: language,
    settled:
      window.Promise &&
      new Promise(function (done) {
        window.addEventListener("carnival-settled", done);
      }),
    fail: fail,
    explain: explain,
    ready: ready,
    keep: function (markup) {
      kept = markup;
      clearTimeout(keepTimer);
      if (document.hidden) storePicture();
      else keepTimer = setTimeout(storePicture, 400);
    },
    offline: false,
    updateReady: false,
    update: function () {
      location.reload();
    }
  });

  root.lang = language;
  var lacking = lack();
  if (lacking) return fail(lacking);

  root.setAttribute("data-unpainted", "");
  whenParsed(paintEarly);
  document.addEventListener("click", noteTap, true);
  window.addEventListener("pagehide", storePicture);
})();
