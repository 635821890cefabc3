jit.off()
jit.flush()
jit.opt.start("hotloop=1")
print((jit.status()), jit.version:sub(1, 10), require("jit") == jit) --> false  LuaJIT 2.1  true
