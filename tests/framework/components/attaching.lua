local Health = class("Health", cc.Component)
function Health:ctor()
    Health.super.ctor(self, "Health", { "components.behavior.EventProtocol" })
    self.points = 3
end
function Health:getPoints()
    return self.points
end
function Health:describe()
    return "the component's"
end
package.preload["game.Health"] = function()
    return Health
end

local hero = cc({ describe = "its own" })
local health = hero:addComponent("game.Health"):exportMethods_({ "getPoints", "describe" })
assert(health:getTarget() == hero and hero:getComponent("game.Health") == health)
assert(hero:checkComponent("components.behavior.EventProtocol"), "dependencies come too")
assert(hero.getPoints("any self") == 3 and hero.describe == "its own")

hero:removeComponent("game.Health")
assert(hero.getPoints == nil and hero.describe == nil)
assert(not cc(hero):checkComponent("components.behavior.EventProtocol"), "cc() starts afresh")

hero:addComponent("x") -- error: Registry.newObject() - invalid class "x"
