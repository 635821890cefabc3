-- run: --dialect cocos3
-- with: tests/fixtures/widgets
-- with: tests/fixtures/art
-- Confirmed on cocos2d-x 3.17.2.
local tools = require("tools")

tools.stage(function(scene, wait)
    local label = cc.Label:createWithBMFont("letters.fnt", "ABAB"):addTo(scene)
    local first, last = label:getLetter(0), label:getLetter(3)
    print(label:getChildrenCount(), #label:getChildren())

    first:setVisible(false)
    label:setString("A"):setString("BABA")
    wait()
    print(label:getChildrenCount(), first:isVisible(), last:isVisible())

    label:setString("AB")
    wait()
    print(label:getChildrenCount(), tolua.isnull(last))
end)

-- prints: 2 0
-- prints: 2 false true
-- prints: 1 true
