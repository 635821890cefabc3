return require("moonlens.unsupported")(
    class("ByteArray"),
    "cc.utils.ByteArray",
    { "ctor", "toString" }
)
