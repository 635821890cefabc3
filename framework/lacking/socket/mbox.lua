require("moonlens.host").unsupported("socket.mbox")
