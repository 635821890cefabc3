-- run: --dialect cocos3
-- with: tests/fixtures/widgets
-- Confirmed on cocos2d-x 3.17.2.
local tools = require("tools")

tools.stage(function(scene, wait)
    local function callOf(name)
        return cc.CallFunc:create(function()
            print(name)
        end)
    end
    local kept = callOf("retained"):retain()
    scene:runAction(kept:clone():clone())
    wait(2)

    -- warns: calls nothing once the first one has been freed
    local template = cc.Sequence:create(cc.DelayTime:create(0.1), callOf("freed"))
    scene:runAction(template:clone())
    wait(10)
    print(tolua.isnull(template), scene:getNumberOfRunningActions())
end)

-- prints: retained
-- prints: true 0
