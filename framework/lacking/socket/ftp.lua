local unsupported = require("moonlens.unsupported")

return unsupported({}, "socket.ftp", { "command", "get", "open", "put" })
