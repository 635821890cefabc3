return require("moonlens.unsupported")(
    class("SocketTCP"),
    "cc.net.SocketTCP",
    { "new", "ctor", "getTime" }
)
