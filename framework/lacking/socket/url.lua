local unsupported = require("moonlens.unsupported")

return unsupported(
    {},
    "socket.url",
    { "absolute", "build", "build_path", "escape", "parse", "parse_path", "unescape" }
)
