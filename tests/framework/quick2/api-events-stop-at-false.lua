-- run: --dialect quick2
local object = require("framework.api.EventProtocol").extend({})
object:addEventListener("hit", function(event)
    print("once", event.name)
    return "__REMOVE__"
end)
object:addEventListener("HIT", function()
    print("stops")
    return false
end)
object:addEventListener("hit", error)

object:dispatchEvent({ name = "hit" })
object:dispatchEvent({ name = "hit" })
-- prints: once HIT
-- prints: stops
-- prints: stops
