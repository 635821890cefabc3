local unsupported = require("moonlens.unsupported")

return unsupported({}, "socket.smtp", { "message", "open", "send" })
