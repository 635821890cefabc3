-- From RFC 1321 and RFC 4648
print(crypto.md5("abc"), #crypto.md5("abc", true)) -- prints: 900150983cd24fb0d6963f7d28e17f72 16
print(crypto.encodeBase64("fooba"), crypto.decodeBase64("Zm9v\nYg==")) -- prints: Zm9vYmE= foob

io.writefile(device.writablePath .. "abc", "abc")
assert(crypto.md5file(device.writablePath .. "abc") == crypto.md5("abc"))

-- From the engine's xxtea.cpp
local secret = crypto.encryptXXTEA("Hello, Moonlens", "key")
print(crypto.encodeBase64(secret)) -- prints: nu2wibw6yc1zVkQZBMTWQN7QEVY=
print(crypto.decryptXXTEA(secret, "key"), crypto.decryptXXTEA(secret, "wrong")) -- prints: Hello, Moonlens nil

-- From OpenSSL's aes-256-ecb, with the key cut to 32 bytes or filled with zeros
local longKey = string.rep("0123456789abcdef", 2) .. "EXTRA"
local short = crypto.encryptAES256("Hello, Moonlens", "key")
local long = crypto.encryptAES256("sixteen  letters", longKey)
print(crypto.encodeBase64(short)) -- prints: hP4DOmpXpaHJnckZRYH1qA==
print(crypto.encodeBase64(long)) -- prints: IZnQCcaRNEei1LX3NMm9ioqjYkH96N8FTcMlxsaVuJ4=
print(crypto.decryptAES256(short, "key")) -- prints: Hello, Moonlens
assert(crypto.decryptAES256(long, longKey) == "sixteen  letters")
assert(crypto.decryptAES256("", "key") == nil and crypto.decryptAES256("cut off", "key") == nil)
