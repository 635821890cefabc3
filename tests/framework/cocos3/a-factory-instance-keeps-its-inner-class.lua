-- run: --dialect cocos3
-- prints: inner
-- prints: inner
local Inner = class("Inner", cc.Node)
function Inner:ctor()
    print("inner")
end

local Outer = class("Outer", Inner.new)
function Outer:ctor()
    print("outer")
end

local node = Outer.new()
assert(iskindof(node, "Inner") and iskindof(node, "cc.Node") and not iskindof(node, "Outer"))
