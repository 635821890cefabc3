local unsupported = require("moonlens.unsupported")

return unsupported(
    {},
    "mime",
    { "b64", "decode", "encode", "normalize", "qp", "stuff", "unb64", "unqp", "wrap" }
)
