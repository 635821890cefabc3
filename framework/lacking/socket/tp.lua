local unsupported = require("moonlens.unsupported")

return unsupported({}, "socket.tp", { "connect" })
