-- Short ways to make nodes and to change scenes, and the measurements of the screen.

display = {}

require("cocos.framework.display.constants")
require("cocos.framework.display.screen")
require("cocos.framework.display.scenes")
require("cocos.framework.display.nodes")
require("cocos.framework.display.frames")

return display
