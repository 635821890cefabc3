-- run: --dialect cocos3 --frames 30 --tap 480,320@3
-- prints: enter Title
-- prints: enter Game
-- shows: Playing
require("cocos.init")

local App = class("App", cc.load("mvc").AppBase)
local app = App:create({ defaultSceneName = "Title" })
local _, complaint = pcall(app.createView, app, "Nowhere")
assert(complaint == 'AppBase:createView() - not found view "Nowhere" in search paths "app.views"')
app:run()
