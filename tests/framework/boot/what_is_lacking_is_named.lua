local function refusal(call, ...)
    return select(2, pcall(call, ...)):match("(%S+) is not supported in Moonlens")
end

print(refusal(require("socket").udp)) -- prints: socket.udp
print(refusal(require("framework.cc.sdk.Store").init)) -- prints: cc.sdk.Store.init
print(display.newPhysicScene) -- prints: nil
