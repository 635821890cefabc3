local unsupported = require("moonlens.unsupported")

return unsupported({}, "lsqlite3", { "complete", "open", "open_memory", "version" })
