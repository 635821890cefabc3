-- Programs test for this with `pcall(require, "ffi")`, and do without. So it is refused whole.
require("moonlens.host").unsupported("ffi")
