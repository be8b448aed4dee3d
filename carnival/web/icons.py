"""Line icons on a 24 by 24 grid, each one stroked path."""

_RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z"
_SPEAKER = "M4 9.5v5h3.5l5 4v-13l-5 4z"

ICONS = {
    "back": "M19 12H5m6-7-7 7 7 7",
    "book": "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5"
    "C17 4.5 14 5 12 6.5zv13",
    "bot": "M6 8h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zm6 0V4"
    "m-3 8v1m6-1v1m-5 3h4",
    "calendar": "M4 6h16v14H4zm0 5h16M8 3v5m8-5v5",
    "chart": "M4 4v16h16M8.5 16v-4m4.5 4V7m4.5 9v-6",
    "check": "m4.5 12.5 5 5 10-11",
    "close": "m6 6 12 12M18 6 6 18",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "download": "M12 4v11m-5-5 5 5 5-5M4 16v4h16v-4",
    "edit": "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    "erase": "m4 15 10-10 6 6-8 8H8zm5-5 6 6m-3 3h8",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
    "first": "M6 5v14m12-14-7 7 7 7",
    "flag": "M5 21V4h14l-3 4.5 3 4.5H5",
    "flip": "M12 3v18M8.5 7 3 17h5.5zm7 0L21 17h-5.5z",
    "help": _RING + "M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8m0 3v.1",
    "hint": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
    "history": _RING + "M12 7v5l3.5 2",
    "home": "m3 11 9-8 9 8M5.5 9.5V20H10v-6h4v6h4.5V9.5",
    "info": _RING + "M12 11v5.5m0-9v.1",
    "last": "M18 5v14M6 5l7 7-7 7",
    "link": "M10 14a4 4 0 0 0 6 .4l3.5-3.5a4 4 0 0 0-6-5.6L12 7m2 3a4 4 0 0 0-6-.4"
    "l-3.5 3.5a4 4 0 0 0 6 5.6L12 17",
    "lock": "M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3",
    "map": "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "minus": "M5 12h14",
    "mute": _SPEAKER + "M16.5 9.5l5 5m0-5-5 5",
    "next": "m9 5 7 7-7 7",
    "pad": "M8 5H5v16h14V5h-3M8 3h8v4H8zm1 9h6m-6 4h4",
    "person": "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 21c.5-8 14.5-8 15 0",
    "picture": "M3 5h18v14H3zm0 12 6-6 5 5 3-3 4 4M16 9v.1",
    "play": "M7 4.5v15L19.5 12z",
    "plus": "M5 12h14m-7-7v14",
    "previous": "m15 5-7 7 7 7",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "redo": "m15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h4",
    "rotate": "M20 4v5h-5m5 0a8.5 8.5 0 1 0 .3 5",
    "settings": "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4z"
    "M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
    "share": "M12 15V3M8 7l4-4 4 4m-8 4H5v10h14V11h-3",
    "sound": _SPEAKER + "M16 9a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12",
    "speech": "M4 5h16v11h-8l-5 4v-4H4zm4 4h8m-8 3h5",
    "star": "m12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
    "tiles": "M4 4h7v7H4zm9 0h7v7h-7zM4 13h7v7H4zm12.5 0v7M13 16.5h7",
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5",
    "trophy": "M7 4h10v5a5 5 0 0 1-10 0zm0 2H3.5c0 4 2 5 4 5M17 6h3.5c0 4-2 5-4 5M12 14v6m-4 0h8",
    "undo": "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
    "upload": "M12 15V4M7 9l5-5 5 5M4 16v4h16v-4",
    "warning": "M12 3.5 2.5 20h19zm0 6.5v4.5m0 2.5v.1",
}
