-- Methods of the engine's classes that need nothing but its other methods.

local listOf = require("framework.listOf")

---@return cc.Ref?
function CCArray:randomObject()
    return self:count() > 0 and self:objectAtIndex(math.random(self:count()) - 1) or nil
end

---@return cc.Ref?
function CCDictionary:randomObject()
    local key = self:count() > 0 and self:allKeys():randomObject()
    return key and self:objectForKey(key.getCString and key:getCString() or key:getValue()) or nil
end

---@param layers any a CCArray
---@return cc.Layer
function CCLayerMultiplex:createWithArray(layers)
    return self:create(unpack(listOf(layers)))
end

for _, name in ipairs({ "alignItemsInColumns", "alignItemsInRows" }) do
    CCMenu[name .. "WithArray"] = function(menu, counts)
        local numbers = listOf(counts)
        table.map(numbers, CCInteger.getValue)
        menu[name](menu, unpack(numbers))
    end
end

function CCTextureCache:dumpCachedTextureInfo()
    print(self:getCachedTextureInfo())
end

cc.EditBox.addEditBoxEventListener = cc.EditBox.registerScriptEditBoxHandler
cc.EditBox.removeEditBoxEventListener = cc.EditBox.unregisterScriptEditBoxHandler
