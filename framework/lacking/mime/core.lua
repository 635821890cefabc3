local unsupported = require("moonlens.unsupported")

return unsupported({}, "mime.core", { "b64", "dot", "eol", "qp", "qpwrp", "unb64", "unqp", "wrp" })
