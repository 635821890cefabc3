-- Leader boards need a phone's services.

return require("moonlens.unsupported")({}, "GameNetwork", { "init", "request", "show", "exit" })
