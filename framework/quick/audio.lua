return require("moonlens.audio")
