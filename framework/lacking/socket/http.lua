local unsupported = require("moonlens.unsupported")

return unsupported({}, "socket.http", { "open", "request" })
