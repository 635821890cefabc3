local function describe(node)
    local anchor, size = node:getAnchorPoint(), node:getContentSize()
    print(anchor.x, node:isIgnoreAnchorPointForPosition(), size.width, node:getChildrenCount())
    assert(node:getTag() == -1 and node:getName() == "" and node:getOpacity() == 255)
end

describe(cc.Node:create()) -- prints: 0 false 0 0
describe(cc.Layer:create()) -- prints: 0.5 true 960 0
describe(cc.Scene:create()) -- prints: 0.5 true 960 1
