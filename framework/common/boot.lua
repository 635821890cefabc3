-- Starts a program. A snippet needs no boilerplate: the dialect's framework is loaded before the
-- main file runs, and a scene that the main file returns is shown.

require("moonlens.native")

local host = require("moonlens.host")

---@param value any
---@return boolean
local function isNode(value)
    return type(value) == "userdata" and tolua.iskindof(value, "cc.Node")
end

---Whether `new` gives an engine object. Only a class with a `__create` function makes one.
---@param value any
---@return boolean
local function isNativeClass(value)
    return type(value) == "table" and rawget(value, "__cname") ~= nil and value.__create ~= nil
end

---Puts `node` on the stage, inside a new scene unless it is one.
---@param node cc.Node
local function show(node)
    local scene = node
    if not tolua.iskindof(node, "cc.Scene") then
        scene = cc.Scene:create()
        scene:addChild(node)
    end
    cc.Director:getInstance():runWithScene(scene)
end

---@param main function the compiled main file
return function(main)
    local result = main("main")
    if isNativeClass(result) and not host.hasScene() then
        result = result.new()
    end
    if isNode(result) and not result:getParent() and not host.hasScene() then
        show(result)
    end
end
