print(loadstring("return 1LL", "=big"))
--> nil  big:1: 64-bit and imaginary literals are not supported in Moonlens near '1LL'
print(pcall(require, "string.buffer")) --> false  string.buffer is not supported in Moonlens
