local GameState = require("framework.cc.utils.GameState")
printInfo, printError = function() end, function() end

GameState.init(function(event)
    return event.values or event.errorCode
end, "save.txt", "secret")
print(GameState.load()) -- prints: -3
print(GameState.save({ gold = 12 }), GameState.load().gold) -- prints: true 12

local path = GameState.getGameStatePath()
assert(path == device.writablePath .. "save.txt" and io.readfile(path):find("^=QP="))
io.writefile(path, (io.readfile(path):gsub(":12}", ":99}")))
print(GameState.load()) -- prints: -2
io.writefile(path, "not JSON")
print(GameState.load()) -- prints: -1
