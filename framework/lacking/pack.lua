local unsupported = require("moonlens.unsupported")

return unsupported(string, "string", { "pack", "unpack" })
