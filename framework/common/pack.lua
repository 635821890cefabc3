-- What `require("pack")` does in quick: it adds lpack's two functions to `string`.

local lpack = require("moonlens.lpack")

string.pack, string.unpack = lpack.pack, lpack.unpack

return true
