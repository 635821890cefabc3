-- run: --dialect cocos3
-- run: --dialect quick3
-- run: --dialect quick2
-- heavy
-- A member that is forwarded to a module must be in that module.
local classes, checked = require("moonlens.studio.classes"), 0

local function check(class, module)
    for name, member in pairs(class and getmetatable(class) or {}) do
        if type(member) == "function" and debug.getinfo(member, "S").source:find("studio/init") then
            assert(require("moonlens.studio." .. module)[name], module .. " lacks " .. name)
            checked = checked + 1
        end
    end
end

for _, name in ipairs({ "GUIReader", "SceneReader", "ActionObject" }) do
    check(classes[name], name)
end
for _, name in ipairs({ "ComAttribute", "ComAudio", "ComController", "ComRender" }) do
    check(classes[name], "components." .. name)
end
check(classes.ActionManagerEx, "ActionManagerEx")
check(cc.CSLoader, "CSLoader")
check(cc.CSLoader and ccs.ActionTimelineCache, "ActionTimelineCache")
check(cc.ComponentLua, "components.ComponentLua")
check(ccui.LayoutComponent, "components.LayoutComponent")
assert(checked > 70)
