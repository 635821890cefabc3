return require("moonlens.unsupported")({}, "cc.sdk.Store", {
    "init",
    "canMakePurchases",
    "loadProducts",
    "purchase",
    "restore",
})
