return require("socket.core")
