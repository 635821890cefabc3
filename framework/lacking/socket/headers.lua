require("moonlens.host").unsupported("socket.headers")
