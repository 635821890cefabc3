-- run: --dialect quick2 --frames 20 --tap 100,100@3 --tap 300,100@6 --tap 500,100@9 --tap 100,300@12
-- with: tests/fixtures/studio
-- From the source of quick-cocos2d-x 2.2.6.
local show = require("show")

local scene, group = CCScene:create(), TouchGroup:create()
scene:addChild(group)

local function button(name, x, y)
    local made = Button:create()
    made:loadTextureNormal("button.png", UI_TEX_TYPE_LOCAL)
    made:setScale9Enabled(true)
    made:setSize(CCSize(80, 40))
    made:setName(name)
    made:setPosition(ccp(x, y))
    made:setTouchEnabled(true)
    made:addTouchEventListener(function(sender, kind)
        if kind == TOUCH_EVENT_ENDED then
            print("tapped", sender:getName())
        end
    end)
    return made
end

local play, off, badge = button("play", 100, 100), button("off", 300, 100), button("badge", 0, 200)
group:addWidget(play)
group:addWidget(off)
show(play, tolua.cast(group:getWidgetByName("play"), "Button") == play) -- prints: Button true

-- Children are measured from the anchor, and nodes are kept apart from them.
local label, sparkle = Label:create(), CCNode:create()
label:setText("Go")
play:addChild(label)
play:addChild(badge)
play:addNode(sparkle, 0, 7)
show(label, label:getStringValue(), label:getWorldPosition()) -- prints: Label Go (100,100)
show(play:convertToWorldSpace(ccp(0, 0))) -- prints: (100,100)
show(play:getChildrenCount(), play:getNodes():count(), play:getChildByTag(7)) -- prints: 2 1 nil
play:removeNodeByTag(7)
show(play:getNodes():count(), play:getChildByName("badge") == badge) -- prints: 0 true

-- Disabling reaches the children.
local caption = Label:create()
off:addChild(caption)
off:setEnabled(false)
show(caption:isEnabled(), Layout:create():getWidgetType() == WidgetTypeContainer) -- prints: false true

-- A widget outside a group hears nothing.
scene:addChild(button("stray", 500, 100))
CCDirector:sharedDirector():runWithScene(scene)
-- prints: tapped play
-- prints: tapped badge
