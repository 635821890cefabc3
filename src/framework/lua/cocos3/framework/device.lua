return require("moonlens.device")
