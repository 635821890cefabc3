return require("moonlens.unsupported")(
    class("SocketTCP"),
    "cc.net.SocketTCP",
    { "ctor", "getTime" }
)
