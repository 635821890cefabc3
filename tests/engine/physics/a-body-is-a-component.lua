-- `addComponent` does what `setPhysicsBody` does.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 5
-- with: tests/fixtures/physics
local lab = require("lab")

return lab.run(function()
    local node, body = cc.Node:create(), cc.PhysicsBody:createCircle(5)
    lab.scene:addChild(node)
    local function tell(title, answer)
        print(title, answer, node:getPhysicsBody() == body, body:getWorld() == lab.world)
    end
    tell("added", node:addComponent(body))
    tell("found", node:getComponent("PhysicsBody") == body)
    tell("removed", node:removeComponent(body))
    node:setPhysicsBody(body)
    tell("removed by name", node:removeComponent("PhysicsBody"))
    tell("removed again", node:removeComponent("PhysicsBody"))
    node:addComponent(body)
    node:removeAllComponents()
    tell("all removed", body:getNode())
end)

-- prints: added true true true
-- prints: found true true true
-- prints: removed true false false
-- prints: removed by name true false false
-- prints: removed again false false false
-- prints: all removed nil false false
-- prints: done
