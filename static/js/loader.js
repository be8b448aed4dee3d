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
 *   patch()       See patch.js.
 *   python        The Pyodide instance, for tests and the benchmark.
 *
 * `window` gets a "carnival-change" event when `offline` or `updateReady` changes.
 */
(function () {
  "use strict";

  var PICTURE = "carnival-picture";
  var LANGUAGE = "carnival/shelf/settings/language";
  var BASE62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  var BASE32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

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

  /* The kind and the bytes of the link or code in the address. docs/links.md has the formats. */
  function linked() {
    var text = location.hash.split(/[?&]/)[0].replace(/%[0-9a-f]{2}|[^0-9a-z]/gi, "");
    var code = /^1/.test(text);
    if (!(code || /^[a-z][12]/.test(text)) || text.length > 16384) return null;
    var digits = code ? text.toUpperCase().slice(1, -5) : text.slice(8);
    var alphabet = code ? BASE32 : BASE62;
    var number = digits.split("").reduce(function (sum, digit) {
      return sum * BigInt(alphabet.length) + BigInt(Math.max(0, alphabet.indexOf(digit)));
    }, BigInt(0));
    var hex = number.toString(16);
    // A whole link's bytes follow a 1, which one that was cut short has only by chance.
    if (hex[0] !== "1" || hex.length % 2 === 0) return null;
    var bytes = (hex.slice(1).match(/../g) || []).map(function (pair) {
      return parseInt(pair, 16);
    });
    return { kind: code ? "c" : text[0], signed: !code && text[1] === "2", bytes: bytes };
  }

  /* What a link's first bytes tell: who sent it, and which deal it holds. */
  function headOf(link) {
    function number() {
      for (var sum = 0, byte = 128, scale = 1; byte > 127; scale *= 128) {
        sum += ((byte = link.bytes.shift()) & 127) * scale;
      }
      return sum;
    }
    var name = new TextDecoder().decode(new Uint8Array(link.bytes.splice(0, link.signed ? number() : 0)));
    var sender = name.replace(new RegExp("\\p{C}", "gu"), "").slice(0, 32);
    if (/[ps]/.test(link.kind)) return { sender: sender, game: 0, options: 0 };
    var head = number();
    var alone = link.bytes.splice(0, head & 7).length === 1;
    return { sender: sender, game: (head >> 3) & 7, alone: alone, options: number() % 32 };
  }

  /* The door that friends/door.py will draw, less what only a replay can tell. */
  function door() {
    var doors = earlyWords().doors;
    var link = linked();
    var kind = link && doors.kinds[link.kind];
    if (!kind) return "";
    var deal = headOf(link);
    var game = doors.games[deal.game];
    if (!game) return "";
    var said = game.deals[deal.options] || game.deals[0];
    var words = {
      game: game.name,
      sent: deal.sender ? kind[1].split("{name}").join(deal.sender) : kind[0],
      aim: /[ct]/.test(link.kind) ? said[deal.alone ? 1 : 2] : "",
      label: kind[2]
    };
    return doors.frame.replace(/\{(\w+)\}/g, function (_, blank) {
      return blank === "picture" ? said[0] : new Option(words[blank]).innerHTML;
    });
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
    var unstarted = loading();
    root.setAttribute("data-state", "failed");
    whenParsed(function () {
      var words = earlyWords().failures[kind];
      root.removeAttribute("data-stalled");
      if (unstarted) document.getElementById("app").innerHTML = "";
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
      // So would its door, once this tab has been through it.
      if (picture) app.innerHTML = picture.markup;
      else if (location.hash.length > 1) app.innerHTML = history.state ? "" : door();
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
    // A door is replaced when Python starts, perhaps under a finger, which then makes no click.
    if (!control || (event.type !== "click" && !control.closest(".door"))) return;
    event.preventDefault();
    if (tapped) tapped.removeAttribute("data-noted");
    tapped = control;
    control.setAttribute("data-noted", "");
    root.setAttribute("data-tapped", control.getAttribute("data-act"));
  }

  function ready() {
    var act = root.getAttribute("data-tapped");
    if (tapped) tapped.removeAttribute("data-noted");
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
  document.addEventListener("pointerdown", noteTap, true);
  window.addEventListener("pagehide", storePicture);
})();
