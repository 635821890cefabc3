-- warns: no system input box
print(device.platform, device.language, device.directorySeparator) -- prints: mac en /
print(network.isInternetConnectionAvailable(), network.getInternetConnectionStatus()) -- prints: false 0
print(luaj.callStaticMethod("org/Game", "share")) -- prints: false -3
print(device.showInputBox("Name", "Who plays?", "Ada")) -- prints: Ada

local cookie = network.parseCookie(".example.org\tTRUE\t/\tFALSE\t99\tname\tAda+L\n").name
print(cookie.value, cookie.secure, network.makeCookieString({ name = cookie })) -- prints: Ada L false name=Ada+L

local request = network.createHTTPRequest(function(event)
    print(event.name, event.request:getErrorCode())
end, "http://example.invalid/", "POST")
request:addPOSTValue("score", "1")
request:setTimeout(5)
request:start()
print("started") -- prints: started
-- prints: failed 6
display.replaceScene(display.newScene())
