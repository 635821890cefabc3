-- Programs test for this with `pcall(require, "jit")`, and do without. So it is refused whole.
require("moonlens.host").unsupported("jit")
