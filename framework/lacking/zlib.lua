local unsupported = require("moonlens.unsupported")

return unsupported({}, "zlib", { "adler32", "crc32", "deflate", "inflate", "version" })
