return { SocketTCP = require("framework.cc.net.SocketTCP") }
