local layer = cc.LayerColor:create(cc.c4b(1, 2, 3, 4))
assert(layer:getContentSize().width == 960 and layer:isIgnoreAnchorPointForPosition())
assert(layer:getColor().b == 3 and layer:getOpacity() == 4)
assert(cc.LayerColor:create():getOpacity() == 0)
assert(cc.LayerColor:create(cc.c3b(1, 2, 3), 10, 20):getOpacity() == 0)

local gradient = cc.LayerGradient:create(cc.c4b(1, 2, 3, 4), cc.c4b(5, 6, 7, 8))
assert(gradient:getOpacity() == 255 and gradient:getStartOpacity() == 4)
assert(gradient:getEndColor().r == 5 and gradient:getVector().y == -1)
