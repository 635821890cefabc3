-- From RFC 1321 and RFC 4648
print(crypto.md5("abc"), #crypto.md5("abc", true)) -- prints: 900150983cd24fb0d6963f7d28e17f72 16
print(crypto.encodeBase64("fooba"), crypto.decodeBase64("Zm9v\nYg==")) -- prints: Zm9vYmE= foob

io.writefile(device.writablePath .. "abc", "abc")
assert(crypto.md5file(device.writablePath .. "abc") == crypto.md5("abc"))

-- From the engine's xxtea.cpp
local secret = crypto.encryptXXTEA("Hello, Moonlens", "key")
print(crypto.encodeBase64(secret)) -- prints: nu2wibw6yc1zVkQZBMTWQN7QEVY=
print(crypto.decryptXXTEA(secret, "key"), crypto.decryptXXTEA(secret, "wrong")) -- prints: Hello, Moonlens nil
