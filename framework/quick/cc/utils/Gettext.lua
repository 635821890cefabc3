return require("moonlens.unsupported")({}, "cc.utils.Gettext", {
    "gettext",
    "gettextFromFile",
    "loadMOFromFile",
    "parseData",
})
