require("pack")

return require("moonlens.unsupported")(
    class("ByteArray"),
    "cc.utils.ByteArray",
    { "new", "ctor", "toString" }
)
