require("moonlens.host").unsupported("ltn12")
