local function refusal(call, ...)
    return select(2, pcall(call, ...)):match("(%S+) is not supported in Moonlens")
end

print(refusal(crypto.encryptAES256, "text", "key")) -- prints: crypto.encryptAES256
print(refusal(require("framework.cc.net.SocketTCP").new)) -- prints: cc.net.SocketTCP.new
print(display.newPhysicScene) -- prints: nil
