-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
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
