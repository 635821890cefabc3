-- run: --dialect quick2 --frames 20
-- with: tests/fixtures/studio
-- heavy
-- From the source of quick-cocos2d-x 2.2.6.
local bytes, show = require("bytes"), require("show")

local name = bytes.save("Form.json", json.encode(require("form")))
local form, group = GUIReader:shareReader():widgetFromJsonFile(name), TouchGroup:create()
group:addWidget(form)
show(form, form:getSize(), GUIReader:shareReader():getFileDesignSize(name))
-- prints: Layout (480,320) (480,320)

local caption, who = UIHelper:seekWidgetByName(form, "caption"), group:getWidgetByName("who")
show(caption:getWorldPosition(), caption:getPosition()) -- prints: (103,104) 3 4
show(who, who:getStringValue(), group:getWidgetByTag(5):getSize()) -- prints: TextField me (80,40)
show(UIHelper:seekWidgetByRelativeName(form, "a")) -- prints: CheckBox

-- A scene opens a layout by its full path, so the layout must lie beside its pictures.
assert(os.rename(device.writablePath .. name, name))
local level = SceneReader:sharedSceneReader():createNodeWithSceneFile(
    bytes.save(
        "Level.json",
        [[{"classname": "CCNode", "gameobjects": [{"classname": "CCNode", "objecttag": 1,
        "components": [{"classname": "GUIComponent", "fileData": {"path": "Form.json"}}]}]}]]
    )
)
local render = level:getChildByTag(1):getComponent("GUIComponent")
show(render, render:getNode()) -- prints: CCComRender TouchGroup

-- The animation moves the copy that was loaded last.
local logo = render:getNode():getWidgetByName("logo")
ActionManager:shareManager():playActionByName(name, "slide")
show(logo:getPositionX(), group:getWidgetByName("logo"):getPositionX()) -- prints: 10 0

-- quick's own loader makes an edit box of a text field.
local field =
    { classname = "TextField", options = { x = 1, y = 1, width = 9, height = 9, text = "me" } }
local box = cc.uiloader:load({ widgetTree = field }, { bJsonStruct = true })
show(box, box:getText()) -- prints: CCEditBox me

local scene = CCScene:create()
scene:addChild(level)
scene:performWithDelay(function()
    show(logo:getPositionX()) -- prints: 110
end, 0.25)
CCDirector:sharedDirector():runWithScene(scene)
