local layer = cc.Layer:create()
assert(tolua.getpeer(layer) == nil)

function layer:getTag()
    return "mine"
end
assert(layer:getTag() == "mine" and tolua.getpeer(layer).getTag)
layer.getTag = nil
assert(layer:getTag() == -1)

tolua.setpeer(layer, setmetatable({}, { __index = { speed = 3 } }))
assert(layer.speed == 3 and layer:getTag() == -1)
tolua.setpeer(layer, nil)
assert(layer.speed == nil)

function cc.Node:describe()
    return tolua.type(self)
end
assert(layer:describe() == "cc.Layer")
assert(next(cc.Node) == ".isclass" and next(cc.Node, ".isclass") == nil)

function cc.Node:getTag()
    return tolua.getcfunction(self, "getTag")(self) + 100
end
assert(layer:getTag() == 99)
assert(not pcall(pairs, layer))
