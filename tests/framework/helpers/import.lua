package.preload["app.views.Hud"] = function()
    return "hud"
end
package.preload["app.scenes.Menu"] = function()
    return "menu"
end
package.preload["app.scenes.Main"] = function()
    local sibling, cousin = import(".Menu"), import("..views.Hud")
    return sibling .. " " .. cousin
end

print(require("app.scenes.Main")) -- prints: menu hud
print(import("..views.Hud", "app.scenes.Main"), import("app.views.Hud")) -- prints: hud hud
