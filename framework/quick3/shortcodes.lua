-- Short names that return the node, so that calls chain:
--
--     display.newSprite("hero.png"):pos(100, 200):addTo(scene):fadeIn(0.5)

require("framework.shortcodes.node")
require("framework.shortcodes.actions")
require("framework.shortcodes.sprite")
require("framework.shortcodes.layer")
