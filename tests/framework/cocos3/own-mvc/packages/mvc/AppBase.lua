local AppBase = class("AppBase")

function AppBase:sceneNamed(name)
    return "the game's own " .. name
end

return AppBase
