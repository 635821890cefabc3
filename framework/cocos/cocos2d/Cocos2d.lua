-- Points, sizes, rectangles and colours are plain tables. The engine copies them on the way in
-- and on the way out, so changing one never moves a node.

require("cocos.cocos2d.values.point")
require("cocos.cocos2d.values.rect")
require("cocos.cocos2d.values.records")
